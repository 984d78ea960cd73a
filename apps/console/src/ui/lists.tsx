import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";
import { Loaded } from "./states.tsx";

interface Props<T> {
  query: UseQueryResult<{ items: T[] }> | UseInfiniteQueryResult<{ items: T[] }>;
  /** Shown if there are no items. */
  empty: ReactNode;
  children(items: T[]): ReactNode;
}

/** A list from the server, with a button for its next page if it has one. */
export function LoadedList<T>({ query, empty, children }: Props<T>): ReactNode {
  const { common } = useWords();
  return (
    <>
      <Loaded query={query}>{({ items }) => (items.length > 0 ? children(items) : empty)}</Loaded>
      {"hasNextPage" in query && query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {common.more}
        </Button>
      )}
    </>
  );
}

interface MoreProps<T> {
  items: T[];
  atATime?: number;
  children(shown: T[]): ReactNode;
}

/** Shows the first of the items that it has, and more on request. */
export function More<T>({ items, atATime = 5, children }: MoreProps<T>): ReactNode {
  const { common } = useWords();
  const [count, setCount] = useState(atATime);
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && <Button onClick={() => setCount(count + atATime)}>{common.more}</Button>}
    </>
  );
}

export function ShortList({ children }: { children: ReactNode[] }): ReactNode {
  return (
    <div className="stack tight">
      <More items={children}>{(shown) => <ul className="items">{shown}</ul>}</More>
    </div>
  );
}
