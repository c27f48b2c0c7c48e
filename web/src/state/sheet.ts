import { signal } from "@preact/signals";
import type { SheetRequest } from "../sheets";
import { tableId } from "./route";

/** The one sheet that is open over the table. */
export const sheet = signal<SheetRequest | null>(null);

export function openSheet(request: SheetRequest): void {
  sheet.value = request;
}

export function closeSheet(): void {
  sheet.value = null;
}

tableId.subscribe(closeSheet);
