export const ledger = {
  title: "Ledger",
  player: "Player",
  chipsIn: "Chips in",
  chipsOut: "Chips out",
  stack: "At the table",
  net: "Net",
  figures: (chipsIn: string, chipsOut: string, stack: string) =>
    `In\u00a0${chipsIn} · out\u00a0${chipsOut} · holds\u00a0${stack}`,
  total: "Everyone",
  unfinished: "The hand in play is not counted yet.",
  chart: "How far each player was up or down after each hand. The final figures follow.",
  start: "Start",
  hand: (hand: string) => `Hand ${hand}`,
  copy: "Copy summary",
  share: "Share summary",
  csv: "Save CSV",
  summary: (date: string, hands: string, count: number) =>
    `mehfil, ${date}: ${hands} ${count === 1 ? "hand" : "hands"}, for play chips`,
};

export const history = {
  title: "Past hands",
  empty: "No hand has finished yet.",
  hand: (hand: string) => `Hand ${hand}`,
  won: (name: string, chips: string) => `${name} won ${chips}`,
  nobodyWon: "Nobody opened",
  older: "Show older hands",

  pot: "Pot",
  joker: "Joker",
  dealer: "dealer",
  out: "Out",
  step: "Step",
  stepOf: (step: string, steps: string) => `Step ${step} of ${steps}`,
  previous: "Previous step",
  next: "Next step",
  toResult: "Result",
  toDeal: "Restart",
};
