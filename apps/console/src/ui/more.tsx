import { type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";

interface Props<T> {
  items: T[];
  atATime: number;
  children(shown: T[]): ReactNode;
}

/** Shows the first of the items that it has, and more on request. */
export function More<T>({ items, atATime, children }: Props<T>): ReactNode {
  const { common } = useWords();
  const [count, setCount] = useState(atATime);
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && <Button onClick={() => setCount(count + atATime)}>{common.more}</Button>}
    </>
  );
}
