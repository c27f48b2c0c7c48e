import type { Rank, Suit } from "../../cards/notation";

export const RANK: Record<Rank, string> = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  T: "ten",
  9: "nine",
  8: "eight",
  7: "seven",
  6: "six",
  5: "five",
  4: "four",
  3: "three",
  2: "two",
};

export const SUIT: Record<Suit, string> = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

export const cards = {
  name: (rank: Rank, suit: Suit) => `${RANK[rank]} of ${SUIT[suit]}`,
  suits: SUIT,
  faceDown: "face-down card",
  wild: (card: string) => `${card}, wild`,
  wildAs: (card: string, standsFor: string) => `${card}, wild, as the ${standsFor}`,
};
