import { isSecretSlot, type LessonSlot } from "@evolver/core";
import { keepPreviousData } from "@tanstack/react-query";
import { Lock, Play, ServerOff, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useDebounce } from "use-debounce";
import { Link } from "wouter";
import { useRead, useWrite } from "../api/queries.ts";
import { Labelled } from "../memory/slot-list.tsx";
import { addressOf, navigate, useSearch } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Prose } from "../ui/code.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { useDraft } from "../ui/draft.ts";
import { Field } from "../ui/form.tsx";
import { Empty, Failure, Loaded } from "../ui/states.tsx";
import { HostPicker } from "./host-picker.tsx";
import { LabelsField, labelRowsIn, labelsOf, withPrefix } from "./labels-field.tsx";
import { PlanView } from "./plan-view.tsx";

type Values = Record<string, string>;

/** Refusals that may hold on one host and not on another. */
const DEPENDS_ON_HOST = /^apply_(other_host|other_label|stopped_working|lacks_program)$/;

/** The button of a lesson's page. */
export function ApplyLink({ id, host }: { id: string; host?: string }): ReactNode {
  const { apply: words } = useWords();
  const { canOperate, hosts } = useSession();
  if (!canOperate || hosts.length === 0) return null;
  return (
    <Link
      className="button"
      href={addressOf(`/apply/${encodeURIComponent(id)}`, { host: hosts.find((each) => each === host) })}
    >
      <Play /> {words.open}
    </Link>
  );
}

/** A link fills it in, with `?host=…&set.SLOT=…&label.NAME=…`. Opening it runs nothing: only the button does. */
export function ApplyPage({ id }: { id: string }): ReactNode {
  const { apply: words, run } = useWords();
  const { canOperate, hosts } = useSession();
  const link = useSearch();
  const openLesson = <Link href={`/memory/records/${encodeURIComponent(id)}`}>{words.openLesson}</Link>;
  if (!canOperate)
    return (
      <Empty icon={Lock} title={words.operatorsOnly}>
        {openLesson}
      </Empty>
    );
  if (hosts.length === 0)
    return (
      <Empty icon={ServerOff} {...run.noAgent}>
        {openLesson}
      </Empty>
    );
  return (
    <div className="stack apply-page">
      <div>
        <h1>{words.title}</h1>
        <p className="muted">{words.hint}</p>
      </div>
      <ApplyForm key={`${id}?${link}`} lesson={id} link={link} />
      {openLesson}
    </div>
  );
}

function ApplyForm({ lesson, link }: { lesson: string; link: string }): ReactNode {
  const { apply: words, picker, run, server, language } = useWords();
  const { hosts, mode } = useSession();
  const given = new URLSearchParams(link);
  const [draft, setDraft, discard] = useDraft(`apply/${lesson}?${link}`, {
    host: given.get("host") ?? (hosts.length === 1 ? hosts.join() : ""),
    values: withPrefix(given, "set."),
    labels: labelRowsIn(given),
  });
  const [secrets, setSecrets] = useState<Values>({});
  const typed = new Map(Object.entries({ ...draft.values, ...secrets }));
  const { host } = draft;
  const labels = labelsOf(draft.labels);
  const canPlan = hosts.includes(host) && labels !== undefined;

  const wanted = JSON.stringify({
    lesson,
    // Until a host is chosen, a plan is only read for the lesson's slots.
    host: host || hosts[0],
    labels,
    values: Object.fromEntries([...typed].filter(([, value]) => value)),
  });
  const [asked] = useDebounce(wanted, 200);
  const body = JSON.parse(asked);
  const enabled = hosts.includes(body.host);
  const plan = useRead("POST /api/runs/plan", { body }, { placeholderData: keepPreviousData, enabled, gcTime: 0 });
  const current = canPlan && asked === wanted && !plan.isPlaceholderData && !plan.error ? plan.data : undefined;
  const digest = current?.status === "ready" ? current.digest : undefined;
  const tooSoon = useJustReplaced(digest);
  const start = useWrite(
    (api) => api("POST /api/runs/apply", { body: { ...body, digest, language } }),
    ({ id }) => {
      discard();
      navigate(`/run/${id}`);
    },
  );

  const about = plan.data?.status === "refused" ? undefined : plan.data;
  const refusedEverywhere = plan.data?.status === "refused" && !DEPENDS_ON_HOST.test(plan.data.reason.code ?? "");
  const unfit = about?.status === "bad-values" ? about.unfit : [];
  const listed = [...(about?.slots ?? []), ...(about?.presets ?? [])];
  // A value always has its field, even when it is for no slot, or is why the lesson is refused.
  const stray = [...typed].filter(([name, value]) => value && !listed.some((slot) => slot.name === name));
  function faultIn(name: string): string | undefined {
    const reason = unfit.find(({ slot }) => slot === name)?.reason;
    return reason && words.unfit(server.reason(reason.text, [reason]));
  }
  function setValue(name: string, value: string): void {
    if (isSecretSlot(name)) setSecrets({ ...secrets, [name]: value });
    else setDraft({ ...draft, values: { ...draft.values, [name]: value } });
  }

  return (
    <div className="card stack">
      {about && (
        <h2>
          <Prose text={about.problem} />
        </h2>
      )}
      <HostPicker
        chosen={host ? [host] : []}
        error={host && !hosts.includes(host) ? picker.unknown(host) : undefined}
        onChange={([host = ""]) => setDraft({ ...draft, host })}
      />
      {[...listed, ...stray.map(([name]) => ({ name, examples: [] }))].map((slot) => (
        <SlotField
          key={slot.name}
          slot={slot}
          optional={about?.presets.includes(slot)}
          value={typed.get(slot.name) ?? ""}
          error={faultIn(slot.name)}
          onChange={(value) => setValue(slot.name, value)}
        />
      ))}
      <LabelsField rows={draft.labels} unfit={!labels} onChange={(labels) => setDraft({ ...draft, labels })} />
      {!host && !refusedEverywhere && <p className="muted">{words.needsHost}</p>}
      {(canPlan || refusedEverywhere) && <Loaded query={plan}>{(shown) => <PlanView plan={shown} />}</Loaded>}
      <Failure error={start.error} />
      <div className="heading">
        <p className="muted with-icon">
          <ShieldCheck /> {mode && run.modes[mode]}
        </p>
        <DecisionButton
          look="primary"
          icon={Play}
          disabled={!digest || mode === "read-only"}
          busy={start.isPending}
          tooSoon={tooSoon}
          onClick={() => start.mutate()}
        >
          {words.start}
        </DecisionButton>
      </div>
    </div>
  );
}

interface SlotProps {
  slot: LessonSlot;
  optional?: boolean;
  value: string;
  error?: string;
  onChange(value: string): void;
}

/** Earlier values are only hints: none is filled in. */
function SlotField({ slot: { name, examples, look }, optional, value, error, onChange }: SlotProps): ReactNode {
  const { apply: words, slots } = useWords();
  const secret = isSecretSlot(name);
  return (
    <div className="stack tight">
      <Field label={optional ? words.optional(name) : name} error={error}>
        <input
          className="mono"
          type={secret ? "password" : "text"}
          autoComplete={secret ? "new-password" : "off"}
          autoCapitalize="off"
          spellCheck={false}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      {secret && <p className="muted">{words.secret}</p>}
      {examples.length > 0 && <Labelled label={slots.seen} texts={examples} />}
      {look && <Labelled label={slots.from} texts={[look]} />}
    </div>
  );
}
