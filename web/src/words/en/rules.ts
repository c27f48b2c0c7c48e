const preset = (name: string, about: string) => ({ name, about });

export const rules = {
  game: "Game",
  games: {
    "teen-patti": "Three cards, played blind or seen. For 2 to 10.",
    turkish: "Five cards, one draw, a short deck. For 2 to 5; any more take turns.",
  },
  preset: "House rules",
  presets: {
    classic: preset("Classic", "The family game, with no limit on stake or pot. Best with 4 to 7."),
    limit: preset(
      "Limit",
      "Stake and pot are capped, so two friends cannot squeeze a third out. Good for any number.",
    ),
    "three-patti": preset(
      "3 Patti",
      "Look only on your turn, and both pay for a show. Best with 3 to 6.",
    ),
    cash: preset("Pure high", "As 3 Patti, but a pure sequence beats a trail. Best with 3 to 6."),
  },
  everyRule: "Every rule",
  changedCount: (count: string) => `${count} changed`,

  title: "Game and rules",
  choiceTitle: "Your deal, your choice",
  fromNextDeal: "Changes apply from the next deal.",
  timeLeft: (time: string) => `The cards are dealt in ${time}.`,
  apply: "Use these rules",
  keep: "Keep the same game",
  choseGame: (name: string, game: string) => `${name} changed the game to ${game}.`,
  chosePreset: (name: string, preset: string) => `${name} chose the ${preset} rules.`,
  choseVariation: (name: string, variation: string) => `${name} chose ${variation}.`,
  changed: (name: string) => `${name} changed the rules.`,
  moreInChat: "The details are in the chat.",
};
