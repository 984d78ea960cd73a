import { type ReactNode, useState } from "react";
import { useWrite } from "../api/queries.ts";
import { isConflict, type Request } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { useJustReplaced } from "./decision.tsx";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./states.tsx";

interface Props<T> {
  title: string;
  /** The version that the form was filled from. */
  opened: T;
  /** Saves the form as an edit of the latest version that the person has seen. */
  save(api: Request, seen: T): Promise<unknown>;
  reload(api: Request): Promise<T>;
  /** Called when a save has met a later version, with the one that the person had seen until then. */
  onConflict?(seen: T, latest: T): void;
  diff(before: T, after: T): ReactNode;
  dirty?: boolean;
  /** Called once what was typed is saved, or the person has agreed to drop it. */
  onDiscard?(): void;
  onClose(): void;
  children: ReactNode;
}

/** Edits something that others may change meanwhile. A save that conflicts shows their changes, and keeps the form. */
export function EditDialog<T extends { version: number }>(props: Props<T>): ReactNode {
  const { title, opened, save, reload, onConflict, diff, dirty, onDiscard, onClose, children } = props;
  const { common } = useWords();
  const [seen, setSeen] = useState(opened);
  const change = useWrite(async (api) => {
    try {
      await save(api, seen);
      onDiscard?.();
      onClose();
    } catch (error) {
      const latest = isConflict(error) ? await reload(api) : seen;
      if (latest.version === seen.version) throw error;
      onConflict?.(seen, latest);
      setSeen(latest);
    }
  });
  const conflict = seen !== opened;
  const warning = conflict && (
    <section className="conflict stack tight" aria-label={common.theirChanges}>
      <Notice tone="warn">{common.conflict}</Notice>
      {diff(opened, seen)}
    </section>
  );
  return (
    <Dialog
      title={title}
      action={conflict ? common.overwrite : common.save}
      warning={warning}
      tooSoon={useJustReplaced(seen.version)}
      change={change}
      dirty={dirty}
      onDiscard={onDiscard}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      {children}
    </Dialog>
  );
}
