export const errors = {
  unreachable: "The server cannot be reached. Check your connection and try again.",
};
