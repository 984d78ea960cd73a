import { Plus, Trash2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";
import { FormError, type ProblemProps, WithProblem } from "./problems.tsx";

interface FormProps {
  className?: string;
  /** Why the last submission failed. Each `Field` shows the part that has its name. */
  error?: unknown;
  onSubmit(): void;
  children: ReactNode;
}

export function Form({ className = "", error, onSubmit, children }: FormProps): ReactNode {
  const { problems } = useWords();
  /** To a browser, spaces fill a required box. */
  function isFilled(form: HTMLFormElement): boolean {
    const blank = [...form.querySelectorAll<HTMLInputElement>("[required]")].filter(({ value }) => !value.trim());
    for (const control of blank) control.setCustomValidity(problems.required);
    const filled = form.reportValidity();
    for (const control of blank) control.setCustomValidity("");
    return filled;
  }
  return (
    <form
      className={`stack ${className}`}
      noValidate
      // Holding Enter in a one-line box must not submit the form repeatedly.
      onKeyDown={(press) => {
        if (press.repeat && press.key === "Enter" && press.target instanceof HTMLInputElement) press.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        if (isFilled(event.currentTarget)) onSubmit();
      }}
    >
      <FormError value={error}>{children}</FormError>
    </form>
  );
}

export function Field({
  label,
  children,
  ...problem
}: ProblemProps & { label: string; children: ReactNode }): ReactNode {
  return (
    <WithProblem className="field" {...problem}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child. */}
      <label>
        <span>{label}</span>
        {children}
      </label>
    </WithProblem>
  );
}

interface TextProps extends Omit<ComponentProps<"textarea">, "onChange" | "value"> {
  value: string;
  onChange(value: string): void;
  code?: boolean;
}

/** It grows with its text. Ctrl or ⌘ with Enter submits its form. */
export function TextBox({ value, onChange, code, ...rest }: TextProps): ReactNode {
  return (
    <textarea
      rows={Math.min(12, value.split("\n").length)}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key, ctrlKey, metaKey, repeat, currentTarget }) => {
        if (key === "Enter" && (ctrlKey || metaKey) && !repeat)
          currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
      }}
      {...(code && { className: "mono", spellCheck: false, autoCapitalize: "off", autoCorrect: "off" })}
      {...rest}
    />
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: (readonly [value: T, label: string])[];
  onChange(value: NoInfer<T>): void;
}

/** The options of a `Select`, from labels by value. */
export const optionsOf = <T extends string>(labels: Record<T, string>) => Object.entries(labels) as [T, string][];

export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as T)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export type Row = Record<string, string>;

interface RowsProps extends ProblemProps {
  label: string;
  columns: { name: string; label?: string; code?: boolean }[];
  rows: Row[];
  onChange(rows: Row[]): void;
}

/** Edits a list. Each item has its own box, since a command may span lines. */
export function Rows({ label, columns, rows, onChange, ...problem }: RowsProps): ReactNode {
  const { common } = useWords();
  const [added, setAdded] = useState<number>();
  function add(): void {
    setAdded(rows.length);
    onChange([...rows, {}]);
  }
  return (
    <WithProblem className="field" {...problem}>
      <fieldset className="rows">
        <legend>{label}</legend>
        {rows.map((row, at) => (
          <div key={at}>
            {columns.map((column) => (
              <TextBox
                key={column.name}
                aria-label={[label, at + 1, column.label].filter(Boolean).join(" ")}
                placeholder={column.label}
                code={column.code}
                autoFocus={column === columns[0] && at === added}
                value={row[column.name] ?? ""}
                onChange={(value) => onChange(rows.with(at, { ...row, [column.name]: value }))}
              />
            ))}
            <Button
              look="quiet"
              icon={Trash2}
              label={common.remove(`${label} ${at + 1}`)}
              onClick={() => onChange(rows.toSpliced(at, 1))}
            />
          </div>
        ))}
        <Button look="quiet" icon={Plus} label={common.addTo(label)} onClick={add} />
      </fieldset>
    </WithProblem>
  );
}
