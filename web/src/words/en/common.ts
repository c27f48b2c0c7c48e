export const common = {
  close: "Close",
  back: "Back",
  cancel: "Cancel",
  bot: "bot",
  you: "You",
  games: { "teen-patti": "Teen Patti", turkish: "Turkish poker" },
};
