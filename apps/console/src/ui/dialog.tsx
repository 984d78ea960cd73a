import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useWords } from "../shell/preferences.tsx";
import { Button } from "./button.tsx";
import { DecisionButton } from "./decision.tsx";
import { Form } from "./form.tsx";
import { Failure } from "./states.tsx";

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
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A modal form, open while it is mounted. The browser keeps the focus inside, and gives it back. */
export function Dialog(props: Props): ReactNode {
  const { title, action, danger, warning, tooSoon, change, onSubmit, onClose, children } = props;
  const { common } = useWords();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog ref={ref} aria-labelledby={id} onCancel={onClose}>
      <Form onSubmit={onSubmit}>
        <h2 id={id}>{title}</h2>
        {children}
        <footer className="stack">
          {warning}
          <Failure error={change.error} />
          <div className="row end">
            <Button onClick={onClose}>{common.cancel}</Button>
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
