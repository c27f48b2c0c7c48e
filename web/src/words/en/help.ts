const step = (title: string, text: string) => ({ title, text });

export const help = {
  pages: { hands: "Hands", rules: "This table", play: "How to play" },
  bestFirst: "Each hand beats all those below it.",
  shortDeck: (rank: string) =>
    `The deck runs from the ${rank} up to the ace. In a run, the ace can also stand just below the ${rank}.`,
  categories: {
    trail: "Three of one rank",
    "pure-sequence": "A run in one suit",
    sequence: "A run in mixed suits",
    colour: "All of one suit",
    pair: "Two of one rank",
    "high-card": "None of the others",
    number: "Highest digit first",
    "royal-flush": "Ten to ace, one suit",
    "straight-flush": "A run in one suit",
    "minor-straight-flush": "Ace low, one suit",
    "four-of-a-kind": "Four of one rank",
    flush: "All of one suit",
    "full-house": "Three and a pair",
    "three-of-a-kind": "Three of one rank",
    straight: "A run in mixed suits",
    "two-pair": "Two different pairs",
  },
  evening: "The evening",
  play: {
    "teen-patti": [
      step("The deal", "Everyone puts in the ante and gets their cards face down."),
      step(
        "Blind or seen",
        "You start blind, and may bet without looking. Once you see your cards, every bet costs you double.",
      ),
      step(
        "Your turn",
        "Pack to give up, or bet to stay in: the stake if you are blind, or twice the stake (a chaal) if you are seen. Bet more, up to double, and the stake rises for everyone.",
      ),
      step(
        "Sideshow",
        "If you are both seen, you can ask the player before you to compare cards in private. If they accept, the lower hand is out; with equal hands, the asker is.",
      ),
      step(
        "Show",
        "When two are left, one can pay for a show, and the better hand takes the pot. If everyone else packs, you win without showing.",
      ),
      step(
        "Out of chips",
        "If you cannot pay the least bet, you can go all in. You then win from each player only as much as you put in yourself.",
      ),
    ],
    turkish: [
      step("The deal", "Everyone puts in the ante and gets five cards from a short deck."),
      step(
        "Opening",
        "In turn, pass or, with a good enough hand, open the betting. Passing keeps you in. If everyone passes, the pot is carried over to the next hand.",
      ),
      step("First round", "Once someone has opened, everyone else folds, calls or raises."),
      step("The draw", "Change up to four cards, or stand pat and keep all five."),
      step(
        "Second round",
        "Check or bet, and then fold, call or raise. Those who are left show their cards, and the best hand takes the pot.",
      ),
      step(
        "Proof",
        "If the opener’s cards were never shown, you can ask afterwards to see the hand that they opened with.",
      ),
    ],
  },
};
