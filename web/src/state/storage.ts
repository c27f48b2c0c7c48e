/** localStorage as JSON. Where a browser forbids it, values last as long as the page does. */

const PREFIX = "mehfil:";
const unsaved = new Map<string, unknown>();

export function load<T>(key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Calls back when another tab saves under this key. */
export function watch(key: string, changed: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed());
}
