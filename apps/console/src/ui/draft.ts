import { type Dispatch, type SetStateAction, useRef, useState } from "react";
import { useSession } from "../shell/session.tsx";
import { draftPrefix } from "../shell/token.ts";

/**
 * State that survives Back, reload and a closed dialog. It may hold a secret, so it stays in this tab and goes at a
 * sign-out. Values must be JSON. `discard` goes back to `initial`: call it once the text is sent, or is not wanted.
 */
export function useDraft<T>(
  name: string,
  initial: T,
): [draft: T, set: Dispatch<SetStateAction<T>>, discard: () => void] {
  const key = `${draftPrefix()}${JSON.stringify([useSession().scope, name])}`;
  const [, render] = useState({});
  const kept = useRef<{ key: string; stored?: { value: T } }>(undefined);
  if (kept.current?.key !== key) kept.current = { key, stored: JSON.parse(sessionStorage.getItem(key) ?? "null") };
  const draft = kept.current;
  const current = (): T => (draft.stored ? draft.stored.value : initial);

  function store(stored?: { value: T }): void {
    draft.stored = stored;
    render({});
    sessionStorage.removeItem(key);
    try {
      if (stored) sessionStorage.setItem(key, JSON.stringify(stored));
    } catch {
      // Text past the browser's quota of some megabytes stays in the form, though not through a reload.
    }
  }
  const set: Dispatch<SetStateAction<T>> = (next) =>
    store({ value: next instanceof Function ? next(current()) : next });
  return [current(), set, () => store()];
}
