export const host = {
  title: "Host tools",
  deal: "Deal",
  pause: "Pause the game",
  resume: "Resume the game",
  playOn: "Play on",
  players: "Players and bots",
  playersHint: "Top up, move, mute or remove",
  end: "End the night",
  endWarning: "No more hands are dealt, and the ledger stays. You can always play on.",
  endMidHand: "Finish this hand first, or stop now and give its bets back?",
  endAfterHand: "After this hand",
  endNow: "End now",

  requests: "Requests",
  asks: {
    join: (name: string) => `${name} would like to join.`,
    claim: (name: string) => `A new device asks for the seat of ${name}.`,
    chips: (name: string, chips: string) => `${name} asks for ${chips} more chips.`,
  },
  claimWarning: "Check that it is really them: the old device will be signed out.",
  approve: { join: "Let in", claim: "Hand it over", chips: "Give chips" },
  decline: "Decline",
};
