/** Things that show on the felt for a moment, and are in no view. */

import { type Signal, signal } from "@preact/signals";
import type { Compared, Proved } from "../../wire";

export type Spot = number | "pot";

export interface Flight {
  what: "chips" | "card";
  from: Spot;
  to: Spot;
  delayMs: number;
}

export interface Bubble {
  seat: number;
  text: string;
  emoji: boolean;
}

export type Passing<Thing> = Thing & { key: number };

export const flights = signal<Passing<Flight>[]>([]);
export const bubbles = signal<Passing<Bubble>[]>([]);
/** A sideshow's result or an opener's proof, which take the pot's place for a while. */
export const spotlights = signal<Passing<Compared | Proved>[]>([]);

let lastKey = 0;

export function showFor<Thing>(ms: number, among: Signal<Passing<Thing>[]>, thing: Thing): void {
  const key = ++lastKey;
  among.value = [...among.peek(), { ...thing, key }];
  setTimeout(() => {
    among.value = among.peek().filter((other) => other.key !== key);
  }, ms);
}
