import { locale } from "./language";

/** "21:40" today, and with its date on any other day. */
export function when(milliseconds: number): string {
  const date = new Date(milliseconds);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(locale.value, { ...day, hour: "numeric", minute: "2-digit" });
}
