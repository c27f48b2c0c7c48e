/** The wire's types, under the names that the page uses. */

export interface View {
  hand: number;
  seats: { seat: number; name: string; stack: number }[];
}
export type TableEvent = { type: string };
export type Command = { type: string; [field: string]: unknown };
export type ServerMessage =
  | { type: "state"; seq: number; events: TableEvent[]; view: View }
  | { type: "ack"; id: string; seq: number }
  | { type: "error"; id?: string | null; code: string; message: string }
  | { type: "pong"; now: number };
