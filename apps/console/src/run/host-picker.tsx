import { matchesWildcard } from "@evolver/core";
import type { Api } from "@evolver/server/protocol";
import { useCombobox } from "downshift";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button } from "../ui/button.tsx";
import { WithProblem } from "../ui/problems.tsx";
import { HostNames } from "./host-names.tsx";

type Group = Api["GET /api/groups"]["reply"]["items"][number];
type Option = { name: string; hosts: string[]; kind: "host" | "group" | "matches" };

interface Props {
  chosen: string[];
  /** Without these, only one host can be chosen. */
  groups?: Group[];
  /** What is chosen is only a default, which the next choice replaces. */
  isDefault?: boolean;
  error?: string;
  /** `group` is set when the hosts are that group's. */
  onChange(hosts: string[], group?: string): void;
}

/** Finds hosts and groups by a part of their name, or by a glob such as `web-*`. */
export function HostPicker({ chosen, groups, isDefault, error, onChange }: Props): ReactNode {
  const { picker: words, fields, common } = useWords();
  const [typed, setTyped] = useState("");
  const kept = groups && !isDefault ? chosen : [];
  const free = useSession().hosts.filter((host) => !kept.includes(host));
  const text = typed.trim().toLowerCase();
  const options = optionsFor(text, free, groups);
  const named = options.find(({ name }) => name.toLowerCase() === text);
  // With db-1 chosen, typing it again must not choose db-10.
  const isOnly = options.length === 1 && !kept.some((host) => host.toLowerCase() === text);
  const meant = isOnly ? options[0] : named;

  function choose(option: Option | null | undefined): void {
    if (!option) return;
    setTyped("");
    const isGroup = option.kind === "group" && kept.length === 0;
    onChange([...new Set([...kept, ...option.hosts])], isGroup ? option.name : undefined);
  }
  const box = useCombobox({
    items: options,
    inputValue: typed,
    selectedItem: null,
    itemToString: (option) => option?.name ?? "",
    onSelectedItemChange: ({ selectedItem }) => choose(selectedItem),
  });
  const input = box.getInputProps({
    onChange({ currentTarget }) {
      setTyped(currentTarget.value);
      // Or a name that was typed and never chosen would leave the task on another host.
      if (kept.length < chosen.length) onChange([]);
    },
    onKeyDown(press) {
      if (press.key !== "Enter" || press.nativeEvent.isComposing) return;
      press.preventDefault();
      if (!text || box.highlightedIndex >= 0) return;
      choose(meant);
      if (meant) box.closeMenu();
    },
    onBlur: () => box.highlightedIndex < 0 && choose(named),
  });

  return (
    <WithProblem className="field host-picker" error={error}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: its props name the input. */}
      <label {...box.getLabelProps()}>
        <span>{groups ? words.hosts : fields.host}</span>
      </label>
      <div className="chosen row">
        <HostNames hosts={chosen}>
          {(host) => (
            <span key={host} className="chip">
              {host}
              <Button
                look="quiet"
                icon={X}
                label={common.remove(host)}
                onClick={() => onChange(chosen.filter((each) => each !== host))}
              />
            </span>
          )}
        </HostNames>
        {chosen.length > 1 && (
          <Button look="quiet" onClick={() => onChange([])}>
            {words.clear}
          </Button>
        )}
        <input
          {...input}
          placeholder={groups ? words.findAny : words.findOne}
          autoCapitalize="off"
          spellCheck={false}
        />
      </div>
      <div className="anchor">
        <ul {...box.getMenuProps()} hidden={!box.isOpen}>
          {box.isOpen &&
            options.map((option, index) => (
              <li
                key={option.kind + option.name}
                className={index === box.highlightedIndex ? "highlighted" : undefined}
                {...box.getItemProps({ item: option, index })}
              >
                <span className="grow">{option.kind === "matches" ? words.allMatches(option.name) : option.name}</span>
                {option.kind !== "host" && <span className="muted">{words[option.kind](option.hosts.length)}</span>}
              </li>
            ))}
          {box.isOpen && options.length === 0 && <li className="muted">{words.noMatch}</li>}
        </ul>
      </div>
    </WithProblem>
  );
}

/** A name that is typed in full comes first. */
function optionsFor(text: string, hosts: string[], groups: Group[] | undefined): Option[] {
  const isGlob = /[*?]/.test(text);
  const fits = (name: string): boolean =>
    isGlob ? matchesWildcard(text, name.toLowerCase()) : name.toLowerCase().includes(text);
  const found = hosts.filter(fits);
  const options: Option[] = [
    ...(groups ?? [])
      .filter(({ name }) => !isGlob && fits(name))
      .map((group) => ({ ...group, kind: "group" as const })),
    ...found.map((name) => ({ name, hosts: [name], kind: "host" as const })),
  ];
  if (groups && isGlob && found.length > 1) options.unshift({ name: text, hosts: found, kind: "matches" });
  return options.sort((a, b) => Number(b.name.toLowerCase() === text) - Number(a.name.toLowerCase() === text));
}
