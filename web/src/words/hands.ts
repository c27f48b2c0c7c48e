import type { Rank, Suit } from "../cards/notation";
import type { Ranked, Reason } from "../wire";
import { t, type Words } from ".";
import { language } from "./language";

type Category = keyof Words["hands"]["names"];

const capitalised = (text: string) =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(language.value));

function inSentence({ category, ranks }: Ranked): string {
  const all = [...ranks] as [Rank, ...Rank[]];
  return t().hands.names[category as Category]({ top: all[0], second: all[1] ?? all[0], all });
}

/** "Pair". */
export const categoryName = (category: string) => t().hands.categories[category as Category];

/** "Pair of queens". */
export const handName = (hand: Ranked) => capitalised(inSentence(hand));

/** "Pair of queens beats ace high", or "" where the cards are real or were not shown. */
export function whyItWon(reason: Reason, winner?: Ranked, loser?: Ranked): string {
  const words = t().hands;
  if (reason.by === "tie") return words.tie;
  if (reason.by === "asker") return words.askerLoses;
  if (!winner || !loser) return "";
  const hand = inSentence(winner);
  if (reason.by === "kicker") {
    return capitalised(words.byKicker(hand, reason.winning as Rank, reason.losing as Rank));
  }
  if (reason.by === "suit") {
    return capitalised(words.bySuit(hand, reason.winning as Suit, reason.losing as Suit));
  }
  return capitalised(words.beats(hand, inSentence(loser)));
}
