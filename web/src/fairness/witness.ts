/** This device's own notes of a hand: the deck as it was sealed, and every card it was shown. */

import type { Board, Shuffled, Sighting, TableView, Witness } from "../wire";
import { SERVED_AT_ONCE } from "./recipe";

export function newWitness(shuffled: Shuffled, seat: number | null, seed: string | null): Witness {
  const { commitment, pledges, size, order } = shuffled;
  const deck = { commitment, pledges, size, order };
  return { deck, seat, seed, acknowledged: false, hand_size: null, draws: {}, sightings: [] };
}

/** Notes are only ever added to, so the server cannot take back what it has shown. */
export function noteCards(witness: Witness, { seat, cards, stage }: Sighting): void {
  const seen = { seat, cards: [...cards].sort(), stage };
  const known = witness.sightings.some((other) => JSON.stringify(other) === JSON.stringify(seen));
  if (cards.length && !known) witness.sightings.push(seen);
}

/** From the view and not from events, which a reload or a long sleep would lose. */
export function noteView(witness: Witness, view: TableView, board: Board): void {
  witness.hand_size ??= board.hand_size;
  for (const { seat, drew, is_in } of board.players) {
    if (drew !== null || !is_in) witness.draws[seat] ??= drew ?? 0;
  }
  if (board.joker) noteCards(witness, { seat: null, cards: [board.joker], stage: "dealt" });

  const { seat: mine } = witness;
  if (mine !== null) {
    noteCards(witness, { seat: mine, cards: view.discards, stage: "dealt" });
    const drew = witness.draws[mine] ?? 0;
    const awaitsFourthCard = drew > SERVED_AT_ONCE && view.cards.length < board.hand_size;
    if (!awaitsFourthCard) {
      noteCards(witness, { seat: mine, cards: view.cards, stage: drew ? "final" : "dealt" });
    }
  }
  const ranked = Object.entries(view.ranked).map(([seat, { cards }]) => [seat, cards] as const);
  for (const [at, cards] of [...Object.entries(view.shown), ...ranked]) {
    const seat = Number(at);
    noteCards(witness, { seat, cards, stage: stageShown(witness, board, seat) });
  }
}

/** An opener who was in no showdown may later show either their proof or their final hand. */
function stageShown(witness: Witness, board: Board, seat: number): Sighting["stage"] {
  if (!witness.draws[seat]) return "dealt";
  const stillIn = board.players.filter((player) => player.is_in);
  const inShowdown = stillIn.length > 1 && stillIn.some((player) => player.seat === seat);
  return board.outcome && seat === board.opener && !inShowdown ? "either" : "final";
}
