import type { ButtonHTMLAttributes } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";
import "./button.css";

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon" | "role">;

interface ButtonProps extends Native {
  /** `primary` is brass: one to a screen. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  wide?: boolean;
  class?: string;
}

export function Button({ kind = "plain", icon, wide, children, ...rest }: ButtonProps) {
  return (
    <button type="button" {...rest} class={classes("button", kind, wide && "wide", rest.class)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Native {
  icon: IconName;
  label: string;
  /** A count of things that wait behind the button. */
  badge?: number;
  class?: string;
}

export function IconButton({ icon, label, badge, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classes("icon-button", rest.class)}
    >
      <Icon name={icon} />
      {badge ? <span class="icon-badge">{badge > 9 ? "9+" : badge}</span> : null}
    </button>
  );
}
