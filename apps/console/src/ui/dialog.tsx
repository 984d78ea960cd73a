import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";
import { DecisionButton } from "./decision.tsx";
import { Form } from "./form.tsx";
import { Failure, Notice } from "./states.tsx";

interface Props {
  title: string;
  /** What the submit button says. */
  action: string;
  danger?: boolean;
  /** What the person must see before they submit again. */
  warning?: ReactNode;
  /** The warning has only just appeared. */
  tooSoon?: boolean;
  change: { isPending: boolean; error: Error | null };
  /** Something has been typed. Cancel and Escape then ask before they drop it. */
  dirty?: boolean;
  /** The person has agreed to drop what was typed. `onClose` follows. */
  onDiscard?(): void;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A modal form, open while it is mounted. The browser keeps the focus inside, and gives it back. */
export function Dialog(props: Props): ReactNode {
  const { title, action, danger, warning, tooSoon, change, dirty, onDiscard, onSubmit, onClose, children } = props;
  const { common } = useWords();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const keep = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  // `autoFocus` would scroll the form away from what was typed.
  useLayoutEffect(() => {
    if (asking) keep.current?.focus({ preventScroll: true });
  }, [asking]);
  function leave(): void {
    if (dirty) setAsking(!asking);
    else onClose();
  }
  function discard(): void {
    onDiscard?.();
    onClose();
  }

  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        leave();
      }}
      // A browser closes a dialog at the second Escape in a row, whatever the page says.
      onClose={({ currentTarget: dialog }) => dialog.isConnected && !dialog.open && dialog.showModal()}
    >
      <Form error={change.error} onSubmit={onSubmit}>
        <h2 id={id}>{title}</h2>
        {children}
        <footer className="stack">
          {warning}
          <Failure error={change.error} />
          {asking && (
            <Notice tone="warn">
              <span className="grow">{common.unsaved}</span>
              <Button ref={keep} onClick={leave}>
                {common.keepEditing}
              </Button>
              <Button look="danger" onClick={discard}>
                {common.discard}
              </Button>
            </Notice>
          )}
          <div className="row end" hidden={asking}>
            <Button onClick={leave}>{common.cancel}</Button>
            <DecisionButton
              look={danger ? "danger" : "primary"}
              type="submit"
              busy={change.isPending}
              tooSoon={tooSoon}
            >
              {action}
            </DecisionButton>
          </div>
        </footer>
      </Form>
    </dialog>
  );
}
