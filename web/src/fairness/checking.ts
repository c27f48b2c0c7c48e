/** Checking a receipt. `mehfil verify` takes the same steps, in mehfil/fairness/checking.py. */

import type { Receipt, SealedDeck, Sighting, Witness } from "../wire";
import { digest, type Places, shareOut } from "./recipe";

/** What no honest server can cause, gravest first. */
const FAULTS = [
  "changed-deck",
  "wrong-seed",
  "dropped-seed",
  "wrong-hash",
  "wrong-position",
  "impossible-card",
  "changed-draws",
  "swapped-card",
] as const;
/** What leaves a deal unproved, through nobody's fault. */
const GAPS = ["no-receipt", "not-seen", "no-seed", "late-seed", "unopened", "redealt"] as const;

const FORMAT = 1;
const HASH = /^[0-9a-f]{64}$/;
const CARDS = [..."AKQJT98765432"].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));

type Finding = (typeof FAULTS)[number] | (typeof GAPS)[number];
export type Verdict = Finding | "checked";
export type Status = "checked" | "not-checked" | "wrong";
type Opened = Map<number, string>;

export function statusOf(verdict: Verdict): Status {
  if (verdict === "checked") return verdict;
  return FAULTS.some((fault) => fault === verdict) ? "wrong" : "not-checked";
}

export function sameDeck(one: SealedDeck, other: SealedDeck): boolean {
  const written = (deck: SealedDeck) =>
    JSON.stringify([deck.commitment, deck.pledges, deck.size, deck.order]);
  return written(one) === written(other);
}

export function check(receipt: Receipt, witness: Witness): Verdict {
  if (receipt.format !== FORMAT) return "no-receipt";
  if (!sameDeck(receipt.deck, witness.deck) || !isSealed(receipt)) return "changed-deck";
  const findings = new Set([...checkAlone(receipt), ...checkAgainst(receipt, witness)]);
  return [...FAULTS, ...GAPS].find((finding) => findings.has(finding)) ?? "checked";
}

function isSealed({ deck, seals }: Receipt): boolean {
  const seats = new Set(deck.order.map(String));
  return (
    seats.size === deck.order.length &&
    Object.keys(deck.pledges).every((seat) => seats.has(seat)) &&
    seals.length === deck.size &&
    // A colon inside one would let the same commitment stand for two lists.
    seals.every((seal) => HASH.test(seal)) &&
    digest(seals.join(":")) === deck.commitment
  );
}

function* checkAlone(receipt: Receipt): Generator<Finding> {
  const pledges = new Map(Object.entries(receipt.deck.pledges));
  for (const [seat, seed] of Object.entries(receipt.seeds)) {
    if (digest(seed) !== pledges.get(seat)) yield "wrong-seed";
  }
  const places = shareOut(receipt);
  const unmet = new Set(CARDS.slice(0, receipt.deck.size));
  for (const { seat, position, card, salt } of receipt.openings) {
    const due = places.get(seat);
    if (digest(`${salt}:${card}`) !== receipt.seals[position]) yield "wrong-hash";
    if (!due || ![...due.first, ...due.drawn].includes(position)) yield "wrong-position";
    if (!unmet.delete(card)) yield "impossible-card";
  }
}

function* checkAgainst(receipt: Receipt, witness: Witness): Generator<Finding | null> {
  const { deck, seat, seed, hand_size, draws } = witness;
  if (seed === null || seat === null) yield "no-seed";
  else if (receipt.seeds[seat] !== seed) yield witness.acknowledged ? "dropped-seed" : "late-seed";
  if (hand_size === null) return yield "not-seen";
  const sameDraws = Object.entries(draws).every(([at, drew]) => (receipt.draws[+at] ?? 0) === drew);
  if (hand_size !== receipt.hand_size || !sameDraws) yield "changed-draws";
  // By the draws that this device saw: one more in the receipt would move every later card.
  const places = shareOut({ deck, seeds: receipt.seeds, hand_size, draws });
  const opened = new Map(receipt.openings.map(({ position, card }) => [position, card]));
  for (const seen of witness.sightings) {
    yield checkSighting(seen, places.get(seen.seat), draws[seen.seat ?? 0] ?? 0, opened);
  }
}

function checkSighting(seen: Sighting, due: Places | undefined, drew: number, opened: Opened) {
  if (!due || new Set(seen.cards).size < seen.cards.length) return "swapped-card";
  const asDealt = accountFor(seen.cards, { first: due.first, drawn: [] }, 0, opened);
  const asFinal = accountFor(seen.cards, due, drew, opened);
  if (seen.stage !== "either") return seen.stage === "dealt" ? asDealt : asFinal;
  const kindestFirst = [null, "redealt", "swapped-card", "unopened"];
  return kindestFirst.indexOf(asDealt) < kindestFirst.indexOf(asFinal) ? asDealt : asFinal;
}

/** A hand is some of its first cards, all that it drew, and discards once the deck ran out. */
function accountFor(held: string[], due: Places, drew: number, opened: Opened): Finding | null {
  const first = due.first.flatMap((position) => opened.get(position) ?? []);
  const drawn = due.drawn.flatMap((position) => opened.get(position) ?? []);
  if (first.length < due.first.length - drew || drawn.length < due.drawn.length) return "unopened";
  const redealt = drew - due.drawn.length;
  const strays = held.filter((card) => !first.includes(card) && !drawn.includes(card));
  if (strays.length !== redealt || drawn.some((card) => !held.includes(card))) {
    return "swapped-card";
  }
  return redealt ? "redealt" : null;
}
