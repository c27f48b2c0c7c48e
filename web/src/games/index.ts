import type { Manner } from "./manner";
import { teenPatti } from "./teen-patti";
import { turkish } from "./turkish";

export const MANNERS: Record<string, Manner> = { "teen-patti": teenPatti, turkish };

export function mannerOf(game: string): Manner {
  const manner = MANNERS[game];
  if (!manner) throw new Error(`this page has no game called ${game}`);
  return manner;
}
