import type { ComponentChildren } from "preact";
import { closeSheet, openSheet, sheet } from "../../state/sheet";
import { Sheet } from "../../ui/sheet";
import type { TableView } from "../../wire";
import type { SheetRequest } from "../request";
import "./parts.css";

export interface OfTable {
  view: TableView;
}

/** Opens a sheet that leads back to the one that is open now. */
export function goDeeper(request: SheetRequest): void {
  openSheet({ ...request, from: sheet.peek() ?? undefined });
}

export function goBack(): void {
  sheet.value = sheet.peek()?.from ?? null;
}

interface TableSheetProps {
  title: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function TableSheet(props: TableSheetProps) {
  return <Sheet {...props} onClose={closeSheet} onBack={sheet.value?.from && goBack} />;
}
