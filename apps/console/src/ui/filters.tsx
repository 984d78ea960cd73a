import { Inbox, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useDebouncedCallback } from "use-debounce";
import { addressOf, currentAddress, navigate, useSearch } from "../shell/address.ts";
import { useWords } from "../shell/preferences.tsx";
import type { Words } from "../words/en.ts";
import { Button } from "./button.tsx";
import { Empty } from "./states.tsx";

/**
 * Filters that live in the address, so that they survive Back and reload, and can be sent to someone. One that has
 * its default is left out. Anyone can type an address, so a value may be any text.
 */
export function useFilters<Name extends string>(
  defaults: Record<Name, string>,
): [filters: Record<Name, string>, change: (changes: Partial<Record<Name, string>>) => void] {
  const given = new URLSearchParams(useSearch());
  const filters = { ...defaults };
  for (const name in defaults) filters[name] = given.get(name) ?? defaults[name];
  function change(changes: Partial<Record<Name, string>>): void {
    const { path, search } = currentAddress();
    const next: Record<string, string | undefined> = Object.fromEntries(new URLSearchParams(search));
    for (const name in changes) next[name] = changes[name] === defaults[name] ? undefined : changes[name];
    navigate(addressOf(path, next), { replace: true });
  }
  return [filters, change];
}

/** In place of an empty list. `none` is said if no filter is the cause. */
export function NothingMatches({ filters, none }: { filters: object; none: Words["memory"]["none"] }): ReactNode {
  const { memory } = useWords();
  if (!Object.values(filters).some(Boolean)) return <Empty icon={Inbox} {...none} />;
  return (
    <Empty icon={SearchX} {...memory.noMatch}>
      <Button onClick={() => navigate(currentAddress().path, { replace: true })}>{memory.clearFilters}</Button>
    </Empty>
  );
}

interface Props {
  label: string;
  placeholder?: string;
  /** `text` for a filter beside the main search. */
  type?: "search" | "text";
  value: string;
  /** Called when the typing pauses. */
  onChange(value: string): void;
}

export function SearchBox({ label, placeholder = label, type = "search", value, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState(value);
  const report = useDebouncedCallback(onChange, 250);
  useEffect(() => setTyped((text) => (text.trim() === value || report.isPending() ? text : value)), [value, report]);
  return (
    <input
      type={type}
      autoCapitalize="off"
      spellCheck={false}
      aria-label={label}
      placeholder={placeholder}
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        report(target.value.trim());
      }}
      onBlur={() => report.flush()}
    />
  );
}
