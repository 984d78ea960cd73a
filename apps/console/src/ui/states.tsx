import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Info, type LucideIcon, RotateCw } from "lucide-react";
import { type ReactNode, use } from "react";
import { ApiError } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";
import type { Tone } from "./marks.tsx";
import { FormError, problemsIn, sentenceFor } from "./problems.tsx";

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label={useWords().common.loading}>
      <span />
      <span />
      <span />
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {hint && <p className="muted">{hint}</p>}
      {children}
    </div>
  );
}

type NoticeProps = { tone?: Tone; className?: string; children: ReactNode };

export function Notice({ tone = "plain", className = "", children }: NoticeProps): ReactNode {
  return (
    <div className={`notice ${tone} ${className}`} role={tone === "bad" ? "alert" : "status"}>
      {tone === "bad" || tone === "warn" ? <CircleAlert /> : <Info />}
      {children}
    </div>
  );
}

/** Shows nothing while there is no error. */
export function Failure({ error, retry }: { error: unknown; retry?(): void }): ReactNode {
  const words = useWords();
  const { common, server } = words;
  const inForm = use(FormError) === error;
  if (!error) return null;
  let message = error instanceof Error ? error.message : String(error);
  if (error instanceof ApiError) message = error.status === 0 ? common.unreachable : server.error(error);
  const [problem] = problemsIn(error);
  if (problem?.field) message = `${problem.field}: ${sentenceFor(problem, words)}`;
  return (
    <Notice tone="bad" className={problem && inForm ? "unplaced" : undefined}>
      <span className="grow">{message}</span>
      {retry && (
        <Button icon={RotateCw} onClick={() => retry()}>
          {common.retry}
        </Button>
      )}
    </Notice>
  );
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T>, "data" | "error"> & { refetch(): unknown; isPlaceholderData?: boolean };
  children(data: T): ReactNode;
}

/** When a refresh fails, what was loaded stays, under the error. What answers an earlier search is dimmed. */
export function Loaded<T>({ query: { data, error, refetch, isPlaceholderData }, children }: LoadedProps<T>): ReactNode {
  return (
    <>
      <Failure error={error} retry={refetch} />
      {isPlaceholderData && <span className="outdated" hidden />}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
