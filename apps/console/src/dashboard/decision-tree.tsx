import type { Decision, Option } from "@evolver/learn";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { addressOf } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import { escapeInvisible } from "../ui/code.tsx";
import { type Tone, toneOf } from "../ui/marks.tsx";
import type { Words } from "../words/en.ts";
import { labelOf } from "../words/formats.ts";
import { Results } from "./results.tsx";

const ERROR = "error:";

export function situationName(situation: string, words: Words): string {
  return situation.startsWith(ERROR) ? situation.slice(ERROR.length) : labelOf(words.types, situation);
}

/** The name of an action, tool or program. It leads to the lessons and runs behind it. */
export function SourcesLink({ to, name }: { to: Record<string, string>; name: string }): ReactNode {
  return (
    <Link href={addressOf("/dashboard/evomap", to)}>
      <code>{escapeInvisible(name)}</code>
    </Link>
  );
}

const trials = ({ successes, failures, unknown }: Option): number => successes + failures + unknown;
const tone = (option: Option): Tone => (trials(option) > option.unknown ? toneOf(option.confidence) : "plain");

/** A situation, with a branch to each of its first actions: wider the more often it was tried, and coloured by confidence. */
export function DecisionTree({ decision, branches }: { decision: Decision; branches?: number }): ReactNode {
  const { situation, recommendation } = decision;
  const words = useWords();
  const name = situationName(situation, words);
  const options = decision.options.slice(0, branches);
  const most = Math.max(8, ...options.map(trials));
  const middle = options.length / 2;
  return (
    <figure className="card decision-tree" aria-label={name}>
      <figcaption title={name}>
        <span className="muted">{situation.startsWith(ERROR) ? words.evomap.error : words.fields.type}</span>
        <strong>{name}</strong>
        {options.length < decision.options.length && (
          <Link href={addressOf("/dashboard/evomap", { situation })}>{words.evomap.allActions}</Link>
        )}
      </figcaption>
      <div className="branches">
        <svg viewBox={`0 0 1 ${options.length}`} preserveAspectRatio="none" aria-hidden="true">
          {options.map((option, row) => (
            <path
              key={option.action}
              className={tone(option)}
              d={`M0 ${middle} C0.5 ${middle} 0.5 ${row + 0.5} 1 ${row + 0.5}`}
              strokeWidth={1 + (8 * trials(option)) / most}
            />
          ))}
        </svg>
        <ol>
          {options.map((option) => (
            <li key={option.action}>
              <span className={`node ${tone(option)}`} />
              <div>
                <SourcesLink to={{ situation, action: option.action }} name={option.action} />
                {option.action === recommendation?.action && (
                  <Star className="star" role="img" aria-label={words.evomap.recommended} />
                )}
                <Results {...option} />
              </div>
            </li>
          ))}
        </ol>
      </div>
    </figure>
  );
}
