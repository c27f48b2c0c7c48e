import { language, locale } from "./language";

/** "21:40" today, and with its date on any other day. */
export function when(milliseconds: number): string {
  const date = new Date(milliseconds);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  // Hindi would otherwise end in a Latin "pm", where people say रात 9:40.
  const period = language.value === "hi" ? ({ dayPeriod: "short" } as const) : {};
  return date.toLocaleString(locale.value, {
    ...day,
    ...period,
    hour: "numeric",
    minute: "2-digit",
  });
}
