import { computed } from "@preact/signals";
import { locale } from "./language";

const whole = computed(() => new Intl.NumberFormat(locale.value));
const withSign = computed(() => new Intl.NumberFormat(locale.value, { signDisplay: "exceptZero" }));
const compact = computed(
  () => new Intl.NumberFormat(locale.value, { notation: "compact", maximumSignificantDigits: 3 }),
);

export const num = (amount: number) => whole.value.format(amount);
export const signed = (amount: number) => withSign.value.format(amount).replace("-", "−");

/** Exact below a million, and rounded above, where a seat has no room for every digit. */
export const short = (amount: number) =>
  amount < 1e6 ? num(amount) : compact.value.format(amount);

/** "Asha, Bilal and Can". */
export const list = (items: string[]) => new Intl.ListFormat(locale.value).format(items);

/** The zero of each set of digits that a player's keyboard may type. */
const ZEROS = [0x966, 0x660, 0x6f0, 0xff10];

function latinDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  const zero = ZEROS.find((zero) => code >= zero && code <= zero + 9);
  return zero === undefined ? digit : String(code - zero);
}

/**
 * A typed whole number, or null. Only this language's own grouping is accepted, so that
 * "1,5" in Turkish or "1.500" in English is never taken for another amount.
 */
export function readAmount(typed: string): number | null {
  const mark = whole.value.formatToParts(1e6).find((part) => part.type === "group")?.value ?? ",";
  const spaced = typed.replace(/\p{Nd}/gu, latinDigit).replaceAll(mark, " ");
  const text = spaced.trim().replace(/\s/g, " ");
  if (!/^(\d+|\d{1,3}( \d{2,3})* \d{3})$/.test(text)) return null;
  const amount = Number(text.replaceAll(" ", ""));
  return Number.isSafeInteger(amount) ? amount : null;
}
