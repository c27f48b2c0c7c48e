export type SheetName =
  | "menu"
  | "invite"
  | "move-seat"
  | "help"
  | "chat"
  | "coach"
  | "ledger"
  | "history"
  | "host"
  | "rules"
  | "options"
  | "requests"
  | "players";

export type SheetRequest = (
  | { name: SheetName }
  | { name: "player"; seat: number }
  | { name: "hand"; hand: number }
) & {
  /** The sheet that this one was opened from, and leads back to. */
  from?: SheetRequest;
};
