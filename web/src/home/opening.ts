/** Opening a new table, and sitting down at it as its host. */

import { onChange, send } from "../net/connection";
import { request } from "../net/http";
import { loadRoom } from "../sheets/parts/room";
import { rememberTable } from "../state/my-tables";
import { preferences, remembered } from "../state/preferences";
import { goToTable, tableId } from "../state/route";
import type { NewTable, TableOpened } from "../wire";
import { t } from "../words";

const OPPONENTS = 3;

/** The password for opening tables, where the room has one, once it has worked. */
export const roomPassword = remembered("room-password", "");

export async function openTable(wanted: NewTable): Promise<string> {
  const { table, token } = await request<TableOpened>("api/tables", { body: wanted });
  roomPassword.value = wanted.password ?? "";
  rememberTable(table, { token, game: wanted.game, players: [wanted.name] });
  goToTable(table);
  return table;
}

/** A table with no clock and a bot of each strength, dealt as soon as the player is at it. */
export async function playAgainstBots(game: string, password: string): Promise<void> {
  const { bots } = await loadRoom();
  const name = preferences.name.value || t().home.nameless;
  const table = await openTable({ name, game, password, turn_seconds: 0, refill_bots: true });
  const stop = onChange(({ view }) => {
    if (tableId.peek() !== table) return stop();
    // Dealt before this device has pledged its seed, the first hand could not be checked.
    if (!view.you?.pledge) return;
    stop();
    for (let added = 0; added < OPPONENTS; added++) {
      send({ type: "add-bot", bot: bots[added % bots.length] });
    }
    send({ type: "start" });
  });
}
