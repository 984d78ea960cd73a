import { lazy, memo, type ReactNode, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";

/** A longer text is shown as typed. */
const LONGEST = 100_000;

const Parsed = lazy(async () => ({ default: (await import("./parsed-markdown.tsx")).ParsedMarkdown }));

/** A model's text. HTML in it stays text, and it loads nothing. */
export const Markdown = memo(({ text }: { text: string }): ReactNode => {
  const asTyped = <p className="prose">{text}</p>;
  if (text.length > LONGEST) return asTyped;
  return (
    <ErrorBoundary fallback={asTyped} resetKeys={[text]}>
      <Suspense fallback={asTyped}>
        <Parsed text={text} fallback={asTyped} />
      </Suspense>
    </ErrorBoundary>
  );
});
