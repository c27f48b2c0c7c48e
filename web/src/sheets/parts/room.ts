import { request } from "../../net/http";
import type { RoomInfo } from "../../wire";
import { type Fetched, useFetched } from "./fetched";

let known: RoomInfo | undefined;

/** The games, bots and address of this server, asked for once. */
export async function loadRoom(): Promise<RoomInfo> {
  known ??= await request<RoomInfo>("api/room");
  return known;
}

export function useRoom(): Fetched<RoomInfo> {
  return { value: known, ...useFetched(loadRoom) };
}
