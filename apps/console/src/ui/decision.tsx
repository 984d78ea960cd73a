import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { Button } from "./button.tsx";

/** Longer than the gap in a slow double tap, and shorter than it takes to read a command. */
const SETTLE_MS = 1_000;

/**
 * True for a moment after `shown` has taken the place of something else. A press in that moment was meant for what
 * stood there before. The first thing that is shown replaces nothing.
 */
export function useJustReplaced(shown: string | number | undefined): boolean {
  const [settled, setSettled] = useState(shown);
  if (settled === undefined && shown !== undefined) setSettled(shown);
  useEffect(() => {
    if (shown === undefined) return;
    const timer = setTimeout(() => setSettled(shown), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled !== undefined && shown !== settled;
}

interface Props extends ComponentProps<typeof Button> {
  /** What it decides on has only just appeared. */
  tooSoon?: boolean;
}

/** A button that approves or overwrites something. A double click, a double tap or a held key presses it once. */
export function DecisionButton({ tooSoon, busy, onClick, ...rest }: Props): ReactNode {
  return (
    <Button
      {...rest}
      busy={busy}
      aria-disabled={busy || tooSoon}
      onClick={(click) => (tooSoon || click.detail > 1 ? click.preventDefault() : onClick?.(click))}
      onKeyDown={(press) => press.repeat && press.key === "Enter" && press.preventDefault()}
    />
  );
}
