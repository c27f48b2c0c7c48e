const RANKS = "23456789TJQKA";

/** From the nine up, so that every deck has them. */
const EXAMPLES: Record<string, Record<string, string>> = {
  "teen-patti": {
    trail: "Ks Kh Kc",
    "pure-sequence": "Qh Jh Th",
    sequence: "9s 8d 7c",
    colour: "Kd 9d 4d",
    pair: "Jc Jh 5s",
    "high-card": "Qs 8h 3c",
    number: "9s 9h 8c",
  },
  turkish: {
    "royal-flush": "Ah Kh Qh Jh Th",
    "straight-flush": "Ks Qs Js Ts 9s",
    "four-of-a-kind": "Qh Qs Qd Qc 9h",
    flush: "Ac Kc Jc Tc 9c",
    "full-house": "Kh Ks Kd Tc Th",
    "three-of-a-kind": "Jh Js Jd Ac 9h",
    straight: "Kd Qs Jh Tc 9d",
    "two-pair": "Ah As Td Tc Qh",
    pair: "Kh Kc Qd Ts 9h",
    "high-card": "As Kd Jc Th 9s",
  },
};

/** Cards that make a hand of this category, in a deck that starts at `lowestRank`. */
export function exampleOf(game: string, category: string, lowestRank: string): string[] {
  if (category !== "minor-straight-flush") return EXAMPLES[game]?.[category]?.split(" ") ?? [];
  const lowest = RANKS.indexOf(lowestRank);
  return ["A", ...RANKS.slice(lowest, lowest + 4)].reverse().map((rank) => `${rank}d`);
}
