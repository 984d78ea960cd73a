import type { HostResult, Risk } from "@evolver/core";
import { Ban, ChevronDown, CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Spinner } from "../ui/button.tsx";
import { escapeInvisible, Patch } from "../ui/code.tsx";
import { Badge, type Tone } from "../ui/marks.tsx";
import { labelOf } from "../words/formats.ts";
import { HostNames } from "./host-names.tsx";
import { CHECK_CALL_ID, callText, type StepEntry } from "./timeline.ts";

const RISK_TONES: Record<Risk, Tone> = { read: "plain", write: "warn", high: "bad", forbidden: "bad" };

export function RiskBadge({ risk }: { risk: Risk }): ReactNode {
  return <Badge tone={RISK_TONES[risk]}>{useWords().risks[risk]}</Badge>;
}

interface Props {
  step: StepEntry;
  live?: boolean;
  /** The run has several hosts, so a step on one of them says which. */
  namesHost?: boolean;
}

export function StepView({ step, live = false, namesHost }: Props): ReactNode {
  const { run: words, server } = useWords();
  const formats = useFormats();
  const { call, assessment, decision, result, durationMs } = step;
  const denied = decision?.allowed === false;
  // A stored episode has no codes, only the sentences joined.
  const sentences = decision?.reasonCodes?.map(({ text }) => text) ?? decision?.reason?.split("; ") ?? [];
  const reason = sentences.map((text) => server.reason(text, decision?.reasonCodes)).join("; ");
  const stopped = decision?.reasonCodes?.some(({ code }) => code === "denied_stopped");
  const denial =
    denied && (stopped ? words.stoppedFirst : [words.denied[decision.by], reason].filter(Boolean).join(" · "));
  const cutOff = !live && !result && (assessment && !decision ? words.stoppedFirst : words.cutOff);
  const output = denial || [step.output.trimEnd(), cutOff].filter(Boolean).join("\n");
  const purpose = call.id === CHECK_CALL_ID ? "check" : step.purpose;
  const host = namesHost && (result?.host ?? assessment?.host);
  const whyAsked =
    step.asked && assessment?.reasons.map((text) => server.reason(text, assessment.reasonCodes)).join("; ");
  return (
    <details className={denied ? "step denied" : "step"} open>
      <summary>
        <Status step={step} live={live} />
        {purpose && <Badge tone="accent">{labelOf(words.purposes, purpose)}</Badge>}
        <code>{escapeInvisible(callText(call, assessment))}</code>
        <span className="row muted">
          {host && <span>{host}</span>}
          {step.proposed && <Badge>{words.edited}</Badge>}
          {decision?.allowed && decision.by === "operator" && <span>{words.approved}</span>}
          {decision?.allowed && decision.by === "grant" && (
            <span>{assessment?.risk === "read" ? words.declared : words.granted}</span>
          )}
          {assessment && assessment.risk !== "read" && <RiskBadge risk={assessment.risk} />}
          {step.effect && <RiskBadge risk={step.effect === "read" ? "read" : "write"} />}
          {result?.exitCode ? <span>{words.exit(result.exitCode)}</span> : null}
          {!denied && durationMs !== undefined && <span>{formats.duration(durationMs)}</span>}
          <ChevronDown className={output || assessment?.diff ? "chevron" : "hidden"} />
        </span>
      </summary>
      {(result?.hosts ?? assessment?.hosts) && <StepHosts planned={assessment?.hosts} results={result?.hosts} />}
      {whyAsked && <p className="note muted">{words.asked(whyAsked)}</p>}
      {step.proposed && (
        <div className="note muted">
          {words.proposed} <pre>{escapeInvisible(step.proposed.trimEnd())}</pre>
        </div>
      )}
      {assessment?.diff && <Patch lines={assessment.diff.trimEnd().split("\n")} />}
      {output && (
        <div className={live && !result ? "output tail" : "output"}>
          <pre>{output}</pre>
        </div>
      )}
    </details>
  );
}

const HOST_TONES: Record<HostResult["status"], Tone> = {
  failed: "bad",
  unfinished: "warn",
  "not-run": "plain",
  ok: "good",
};

function StepHosts({ planned = [], results }: { planned?: string[]; results?: HostResult[] }): ReactNode {
  const { run: words } = useWords();
  const groups = Object.entries(HOST_TONES).map(([status, tone]) => {
    const hosts = results?.flatMap((each) => (each.status === status ? each.host : [])) ?? [];
    return (
      hosts.length > 0 && (
        <div key={status} className="row">
          <Badge tone={tone}>{`${labelOf(words.hostStatuses, status)} · ${hosts.length}`}</Badge>
          <HostNames hosts={hosts} />
        </div>
      )
    );
  });
  return <div className="note stack tight">{results ? groups : <HostNames hosts={planned} />}</div>;
}

function Status({ step: { decision, result }, live }: { step: StepEntry; live: boolean }): ReactNode {
  const { outcomes } = useWords();
  if (decision?.allowed === false) return <Ban className="warn" />;
  if (!result) return live ? <Spinner /> : <CircleDashed />;
  if (result.ok) return <CircleCheck className="good" role="img" aria-label={outcomes.success} />;
  return <CircleX className="bad" role="img" aria-label={outcomes.failure} />;
}
