import type { Json, ToolCall } from "@evolver/core";
import { type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "../ui/button.tsx";
import { DecisionButton } from "../ui/decision.tsx";
import { Field, Form, TextBox } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";
import { labelOf } from "../words/formats.ts";
import { CHECK_CALL_ID, shellCommandOf } from "./timeline.ts";

export type Texts = Record<string, string>;

interface Props<Typed, Sent> {
  call: ToolCall;
  typed: Typed;
  busy: boolean;
  error: unknown;
  onChange(typed: Typed): void;
  onSubmit(sent: Sent): void;
  onBack(): void;
}

export function RefuseForm({ call, typed, error, onChange, onSubmit, ...rest }: Props<string, string>): ReactNode {
  const { approval: words } = useWords();
  return (
    <Form error={error} onSubmit={() => onSubmit(typed)}>
      {/* The check is the operator's own command, so refusing it teaches nothing. */}
      <Field name="answer.reason" label={call.id === CHECK_CALL_ID ? words.whyNotCheck : words.why}>
        <TextBox autoFocus value={typed} onChange={onChange} />
      </Field>
      <Actions {...rest} error={error} look="danger" action={words.refuse} />
    </Form>
  );
}

/** Each argument has a box: a text as it is, and any other as JSON. Of a shell's call, only the command. */
export function EditForm({
  call,
  typed,
  error,
  onChange,
  onSubmit,
  ...rest
}: Props<Texts, Record<string, unknown>>): ReactNode {
  const { approval: words } = useWords();
  const [tried, setTried] = useState(false);
  const given = call.input as Record<string, Json>;
  const names = shellCommandOf(call) === undefined ? Object.keys(given) : ["command"];
  const focused = names.find((name) => name === "content" || name === "new_text") ?? names[0];
  const edited = Object.entries(typed).map(([name, text]) => [name, editedValue(text, given[name])] as const);
  const malformed = edited.flatMap(([name, value]) => (value === undefined ? name : []));
  function submit(): void {
    setTried(true);
    if (malformed.length === 0) onSubmit({ ...given, ...Object.fromEntries(edited) });
  }
  return (
    <Form error={error} onSubmit={submit}>
      {names.map((name) => {
        const value = given[name];
        const before = typeof value === "string" ? value : JSON.stringify(value, null, 2);
        return (
          <Field
            key={name}
            label={labelOf(words.arguments, name)}
            error={tried && malformed.includes(name) && words.notJson}
          >
            <TextBox
              code
              autoFocus={name === focused}
              // Replacing a text by nothing deletes it.
              required={before.trim() !== "" && name !== "new_text"}
              value={Object.hasOwn(typed, name) ? (typed[name] ?? "") : before}
              onChange={(text) => onChange({ ...typed, [name]: text })}
            />
          </Field>
        );
      })}
      <Actions {...rest} error={error} look="primary" action={words.runEdited} />
    </Form>
  );
}

/** undefined for JSON that is not valid. A text box turns every line's end into \n, so a text gets its own back. */
function editedValue(text: string, before: Json | undefined): unknown {
  if (typeof before === "string") return before.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

type ActionsProps = Pick<Props<unknown, unknown>, "busy" | "error" | "onBack"> & {
  look: "primary" | "danger";
  action: string;
};

function Actions({ look, action, busy, error, onBack }: ActionsProps): ReactNode {
  return (
    <>
      <Failure error={error} />
      <div className="row">
        <DecisionButton look={look} type="submit" busy={busy}>
          {action}
        </DecisionButton>
        <Button onClick={onBack}>{useWords().common.back}</Button>
      </div>
    </>
  );
}
