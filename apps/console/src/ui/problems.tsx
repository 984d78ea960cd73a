import type { FieldProblem } from "@evolver/core";
import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef, useState } from "react";
import { ApiError } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import type { Words } from "../words/en.ts";
import { labelOf } from "../words/formats.ts";

/** The error of the form's last submission. */
export const FormError = createContext<unknown>(undefined);

export const problemsIn = (error: unknown): FieldProblem[] => (error instanceof ApiError && error.fields) || [];

export function sentenceFor({ code, limit = 0, message }: FieldProblem, { problems, locale }: Words): string {
  if (code === "required") return problems.required;
  if (code === "too_long") return problems.tooLong(limit.toLocaleString(locale));
  if (code === "too_many") return problems.tooMany(limit.toLocaleString(locale));
  return Object.hasOwn(problems.rules, code) ? labelOf(problems.rules, code) : problems.invalid(message);
}

export interface ProblemProps {
  /** The field's name in the request. What the server finds wrong with it, or with an item of it, is shown. */
  name?: string;
  /** A sentence of the caller's own. */
  error?: ReactNode;
}

/** Puts a sentence under its controls when the caller, the browser or the server finds fault with them. */
export function WithProblem(props: ProblemProps & { className: string; children: ReactNode }): ReactNode {
  const { name, error, className, children } = props;
  const words = useWords();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const failure = use(FormError);
  const [refused, setRefused] = useState<string>();
  /** Typing answers the server's complaint, until the next one. */
  const [answered, setAnswered] = useState<unknown>();
  const problem = problemsIn(failure).find(({ field }) => `.${field.replace(/^patch\./, "")}.`.startsWith(`.${name}.`));
  const sentence = error || refused || (problem && failure !== answered && sentenceFor(problem, words));
  const item = Number(problem?.field.match(/\.(\d+)/)?.[1] ?? 0);

  useLayoutEffect(() => {
    const control = (box.current?.querySelectorAll("fieldset > div")[item] ?? box.current)?.querySelector<HTMLElement>(
      "input, textarea, select",
    );
    if (!sentence || !control) return;
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-describedby", id);
    if (!error) control.closest("form")?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    return () => {
      for (const attribute of ["aria-invalid", "aria-describedby"]) control.removeAttribute(attribute);
    };
  }, [sentence, error, item, id]);

  return (
    <div
      ref={box}
      className={className}
      data-at-fault={problem && ""}
      onInvalid={(event) => {
        // The browser's own bubble is in the browser's language, and fades.
        event.preventDefault();
        const { value, title, validationMessage } = event.target as HTMLInputElement;
        setRefused(value.trim() ? words.problems.invalid(title || validationMessage) : words.problems.required);
      }}
      onChange={() => {
        setRefused(undefined);
        setAnswered(failure);
      }}
    >
      {children}
      {sentence && (
        <p id={id} className="problem" role="alert">
          {sentence}
        </p>
      )}
    </div>
  );
}
