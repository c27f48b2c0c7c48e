/** The hashes of docs/fair-deal.md. They come from a library, as plain HTTP has no crypto.subtle. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Receipt } from "../wire";

export const SERVED_AT_ONCE = 3;

export const digest = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export const newSeed = () => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

export interface Places {
  /** The positions of the cards first dealt. */
  first: number[];
  /** Those of the replacements, for as long as the deck lasted. */
  drawn: number[];
}

type Deal = Pick<Receipt, "deck" | "seeds" | "hand_size" | "draws">;

/** The order in which positions are dealt. */
function cut({ deck, seeds }: Deal): number[] {
  // Whole-number keys come out in rising order.
  const said = Object.entries(seeds).map(([seat, seed]) => `${seat}=${seed}`);
  const key = digest([deck.commitment, ...said].join(":"));
  return Array.from({ length: deck.size }, (_, at) => ({ at, rank: digest(`${key}:${at}`) }))
    .sort((one, other) => (one.rank < other.rank ? -1 : 1))
    .map(({ at }) => at);
}

/** Who is due which positions, by seat; under null, the card that a game may turn up. */
export function shareOut(deal: Deal): Map<number | null, Places> {
  const { order } = deal.deck;
  const stock = cut(deal);
  const dealt = stock.splice(0, deal.hand_size * order.length);
  const places = new Map<number | null, Places>([[null, { first: stock.slice(0, 1), drawn: [] }]]);
  const drew = (seat: number) => deal.draws[seat] ?? 0;
  for (const [turn, seat] of order.entries()) {
    const first = dealt.filter((_, at) => at % order.length === turn);
    places.set(seat, { first, drawn: stock.splice(0, Math.min(drew(seat), SERVED_AT_ONCE)) });
  }
  for (const seat of order) {
    places.get(seat)?.drawn.push(...stock.splice(0, Math.max(0, drew(seat) - SERVED_AT_ONCE)));
  }
  return places;
}
