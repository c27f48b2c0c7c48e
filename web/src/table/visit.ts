import { useEffect } from "preact/hooks";
import { view } from "../net/connection";
import { rememberTable } from "../state/my-tables";

/** Keeps this table's line on the home page up to date. */
export function useVisit(table: string, token?: string): void {
  const game = view.value?.rules.game;
  const players = view.value?.seats.map((seat) => seat.name);
  useEffect(() => {
    if (token && game) rememberTable(table, { token, game, players });
  }, [table, token, game, players?.join("\n")]);
}
