import { num } from "../numbers";

export const moves = {
  /** On buttons, above their price, and on seats, before it. There is room for ten letters. */
  verbs: {
    pack: "Pack",
    blind: "Blind",
    chaal: "Chaal",
    show: "Show",
    sideshow: "Sideshow",
    accept: "Accept",
    refuse: "Refuse",
    "all-in": "All in",
    pass: "Pass",
    open: "Open",
    check: "Check",
    bet: "Bet",
    call: "Call",
    raise: "Raise",
    fold: "Fold",
  },
  raiseTo: "Raise to",
  standPat: "Stand pat",
  draw: (count: number) => `Draw ${count}`,

  group: "Your moves",
  amount: "Amount",
  less: "Less",
  more: "More",
  sizes: { least: "Min", halfPot: "½ pot", pot: "Pot", most: "Max" },
  allowed: (least: number, most: number, step: number) =>
    step > 1
      ? `From ${num(least)} to ${num(most)}, in steps of ${num(step)}`
      : `From ${num(least)} to ${num(most)}`,

  yourTurn: "Your turn",

  cannotOpen: "Your hand is too low to open",
  askedSideshow: (name: string) => `${name} asks for a sideshow`,
  askedShow: (name: string) => `${name} asks for a show`,
  pickDiscards: "Tap the cards to throw away",
  mostDiscards: (count: number) => `You can change ${count} cards at most.`,
  howManyDrawn: "How many cards are changed?",

  see: "See cards",
  seeForSure: "Yes, see them",
  stayBlind: "Stay blind",
  looked: "I have looked",
  lookedFor: (name: string) => `${name} has looked`,
  holdToPeek: "Hold to peek",
  tapToPick: "Tap to pick discards",
  hideCards: "Keep my cards hidden",

  actFor: (name: string) => `Play for ${name}`,
  actingFor: (name: string) => `You are playing for ${name}`,
  whoWon: "Who has the best hand?",
  sayWhoWon: "Say who won",
  equalHands: "Equal hands",
  pickWinners: "Pick the best hand, or all that are equal best.",
  confirmWinners: "Confirm",
  undo: "Undo",
};
