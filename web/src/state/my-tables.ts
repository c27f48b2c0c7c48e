import { signal } from "@preact/signals";
import { load, save, watch } from "./storage";

export interface MyTable {
  token: string;
  /** The token that a link took the place of, in case the link was stale or cut short. */
  earlier?: string;
  /** When it was last opened, in milliseconds since 1970. */
  visited: number;
  game?: string;
  players?: string[];
}

const KEY = "tables";
const read = () => load<Record<string, MyTable>>(KEY) ?? {};

/** The tables at which this browser holds a seat, by id. */
export const myTables = signal(read());

watch(KEY, () => {
  myTables.value = read();
});

function write(tables: Record<string, MyTable>): void {
  save(KEY, tables);
  myTables.value = tables;
}

export function rememberTable(table: string, details: Omit<MyTable, "visited">): void {
  const tables = read();
  write({ ...tables, [table]: { ...tables[table], ...details, visited: Date.now() } });
}

export function adoptToken(table: string, token: string): void {
  const held = read()[table];
  if (held?.token !== token) rememberTable(table, { token, earlier: held?.earlier ?? held?.token });
}

export function forgetTable(table: string): void {
  const { [table]: _forgotten, ...others } = read();
  write(others);
}

export function tokenFor(table: string): string | undefined {
  return myTables.value[table]?.token;
}
