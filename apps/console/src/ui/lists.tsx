import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";
import { Loaded } from "./states.tsx";

const AT_A_TIME = 5;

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

/** Shows the first few of its items, and more on request. */
export function ShortList({ children }: { children: ReactNode[] }): ReactNode {
  const { common } = useWords();
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <div className="stack tight">
      <ul className="items">{children.slice(0, count)}</ul>
      {count < children.length && <Button onClick={() => setCount(count + AT_A_TIME)}>{common.more}</Button>}
    </div>
  );
}
