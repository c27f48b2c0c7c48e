import { t } from "../words";
import type { Manner } from "./manner";

const RANKS = "23456789TJQKA";

export const turkish: Manner = {
  emblem: ["Th", "Jh", "Qh", "Kh", "Ah"],

  // From the nine up, so that every deck has them.
  examples(lowestRank) {
    const lowest = RANKS.indexOf(lowestRank);
    const minor = ["A", ...RANKS.slice(lowest, lowest + 4)].reverse();
    return {
      "royal-flush": "Ah Kh Qh Jh Th",
      "minor-straight-flush": minor.map((rank) => `${rank}d`).join(" "),
      "straight-flush": "Ks Qs Js Ts 9s",
      "four-of-a-kind": "Qh Qs Qd Qc 9h",
      flush: "Ac Kc Jc Tc 9c",
      "full-house": "Kh Ks Kd Tc Th",
      "three-of-a-kind": "Jh Js Jd Ac 9h",
      straight: "Kd Qs Jh Tc 9d",
      "two-pair": "Ah As Td Tc Qh",
      pair: "Kh Kc Qd Ts 9h",
      "high-card": "As Kd Jc Th 9s",
    };
  },

  slots({ phase, stake }) {
    const opening = phase === "opening";
    return [
      { name: "out", verbs: ["fold"], kind: "danger" },
      { name: "stay", verbs: [opening ? "pass" : stake ? "call" : "check"] },
      { name: "bet", verbs: [opening ? "open" : stake ? "raise" : "bet"], kind: "primary" },
    ];
  },

  buttonLabel(verb, player, price) {
    const words = t().moves;
    const everything = player.stack + (verb === "call" ? 0 : player.bet);
    if (price === everything) return words.verbs["all-in"];
    return verb === "raise" && price ? words.raiseTo : words.verbs[verb];
  },

  quickSizes({ pot, stake }, player, range) {
    const { sizes } = t().moves;
    const potAfterCall = pot + stake - player.bet;
    return [
      { label: sizes.halfPot, wish: stake + potAfterCall / 2 },
      { label: sizes.pot, wish: stake + potAfterCall },
      { label: sizes.most, wish: range.max },
    ];
  },

  stakeLabel: (stake) => t().table.toMatch(stake),

  betVerb: () => "bet",

  tellBet: (name, { amount = 0 }) => t().events.bet(name, amount),

  badge({ opener }, { seat, drew }) {
    const words = t().table.seat;
    if (drew !== null) return { text: drew ? words.drew(drew) : words.stoodPat, look: "seen" };
    return opener === seat ? { text: words.opener, look: "blind" } : null;
  },
};
