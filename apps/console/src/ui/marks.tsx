import type { Outcome } from "@evolver/core";
import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { useTick } from "./clock.ts";

export type Tone = "good" | "bad" | "warn" | "accent" | "plain";

export const OUTCOME_TONES: Record<Outcome["status"], Tone> = { success: "good", failure: "bad", unknown: "plain" };

export function toneOf(share: number): Tone {
  if (share >= 0.6) return "good";
  return share >= 0.4 ? "warn" : "bad";
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Badges({ names, tone }: { names: string[]; tone?: Tone }): ReactNode {
  return (
    <ul className="row">
      {names.map((name) => (
        <li key={name}>
          <Badge tone={tone}>{name}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function OutcomeBadge({ status }: Pick<Outcome, "status">): ReactNode {
  return <Badge tone={OUTCOME_TONES[status]}>{useWords().outcomes[status]}</Badge>;
}

export function Meter({ share }: { share: number | null }): ReactNode {
  return (
    <span className={`meter ${toneOf(share ?? 0)}`}>
      <span className="track">
        <span style={{ width: `${(share ?? 0) * 100}%` }} />
      </span>
      {useFormats().percent(share)}
    </span>
  );
}

export function Tally({ successes, failures }: { successes: number; failures: number }): ReactNode {
  const label = useWords().common.tally(successes, failures);
  return (
    <span className="tally" role="img" aria-label={label} title={label}>
      {successes > 0 && (
        <span>
          <CircleCheck className="good" /> {successes}
        </span>
      )}
      {failures > 0 && (
        <span>
          <CircleX className="bad" /> {failures}
        </span>
      )}
    </span>
  );
}

export function Time({ at, exact }: { at: string; exact?: boolean }): ReactNode {
  const formats = useFormats();
  useTick(30_000);
  return (
    <time dateTime={at} title={formats.moment(at)}>
      {exact && `${formats.moment(at)} · `}
      {formats.relative(at)}
    </time>
  );
}
