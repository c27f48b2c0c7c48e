import { useEffect, useLayoutEffect } from "preact/hooks";
import { turnedAway, view } from "../net/connection";
import { myTables, rememberTable } from "../state/my-tables";

/** Keeps what this browser remembers of the table in step with what the server says. */
export function useVisit(table: string, token?: string): void {
  const game = view.value?.rules.game;
  const players = view.value?.seats.map((seat) => seat.name);
  useEffect(() => {
    const accepted = token && game && view.peek();
    if (accepted) rememberTable(table, { token, earlier: undefined, game, players });
  }, [table, token, game, players?.join("\n")]);

  const refused = turnedAway.value?.code === "bad-token";
  useLayoutEffect(() => {
    const earlier = myTables.peek()[table]?.earlier;
    if (refused && earlier) rememberTable(table, { token: earlier, earlier: undefined });
  }, [table, refused]);
}
