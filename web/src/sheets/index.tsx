export type SheetRequest =
  | {
      name:
        | "menu"
        | "invite"
        | "help"
        | "chat"
        | "ledger"
        | "history"
        | "host"
        | "rules"
        | "requests";
    }
  | { name: "player"; seat: number };

/** Draws whichever sheet is open. */
export function Sheets() {
  return null;
}
