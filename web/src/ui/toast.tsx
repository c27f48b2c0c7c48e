import { signal } from "@preact/signals";
import { classes } from "./classes";
import "./toast.css";

interface Toast {
  text: string;
  tone: "news" | "problem";
}

const MOST_AT_ONCE = 2;
const toasts = signal<Toast[]>([]);

/** Shows a line at the top of the screen for about as long as it takes to read. */
export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const added = { text, tone };
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others, added].slice(-MOST_AT_ONCE);
  setTimeout(
    () => {
      toasts.value = toasts.value.filter((other) => other !== added);
    },
    2200 + 45 * text.length,
  );
}

/** A sheet holds its own copy, since a modal covers and silences the rest of the page. */
export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={classes("toast", tone)}>
          {text}
        </p>
      ))}
    </div>
  );
}
