import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"button"> {
  look?: "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
  /** It ignores clicks, and keeps the focus, which a disabled button would lose. */
  busy?: boolean;
}

export function Button({ look, icon: Icon, label, busy, onClick, children, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look ?? ""}`}
      aria-label={label}
      title={label}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="spin" />;
}
