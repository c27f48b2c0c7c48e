/** Which button each of the server's verbs goes on. A button keeps its place all hand long. */

import type { Board, PlayerView } from "../../wire";
import { t, type Words } from "../../words";
import type { Range } from "./amounts";
import type { Size } from "./sizes";

export type Verb = keyof Words["moves"]["verbs"];

export interface Slot {
  name: string;
  /** The first is what the button says while none is allowed. */
  verbs: [Verb, ...Verb[]];
  kind?: "primary" | "danger";
}

export function slotsFor(board: Board, answering: boolean): Slot[] {
  if (answering) {
    return [
      { name: "refuse", verbs: ["refuse"] },
      { name: "accept", verbs: ["accept"], kind: "primary" },
    ];
  }
  if (board.game === "teen-patti") {
    const sideshow: Slot[] = [{ name: "sideshow", verbs: ["sideshow"] }];
    return [
      { name: "out", verbs: ["pack"], kind: "danger" },
      ...(board.rules.sideshow === "off" ? [] : sideshow),
      { name: "show", verbs: ["show"] },
      { name: "bet", verbs: ["bet", "call", "all-in"], kind: "primary" },
    ];
  }
  const opening = board.phase === "opening";
  return [
    { name: "out", verbs: ["fold"], kind: "danger" },
    { name: "stay", verbs: [opening ? "pass" : board.stake ? "call" : "check"] },
    { name: "bet", verbs: [opening ? "open" : board.stake ? "raise" : "bet"], kind: "primary" },
  ];
}

export function labelFor(
  verb: Verb,
  board: Board,
  player: PlayerView,
  price?: number,
  least?: number,
): string {
  const words = t().moves;
  if (board.game === "teen-patti") {
    if (verb !== "bet") return words.verbs[verb];
    return words.verbs[price !== least ? "raise" : player.blind ? "blind" : "chaal"];
  }
  const everything = player.stack + (verb === "call" ? 0 : player.bet);
  if (price === everything) return words.verbs["all-in"];
  return verb === "raise" && price ? words.raiseTo : words.verbs[verb];
}

export function quickSizes(board: Board, player: PlayerView, range: Range): Size[] {
  const { sizes } = t().moves;
  const most = { label: sizes.most, wish: range.max };
  if (board.game === "teen-patti") return [{ label: sizes.least, wish: range.min }, most];
  const potAfterCall = board.pot + board.stake - player.bet;
  return [
    { label: sizes.halfPot, wish: board.stake + potAfterCall / 2 },
    { label: sizes.pot, wish: board.stake + potAfterCall },
    most,
  ];
}
