import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../net/connection";
import type { Due } from "../wire";

/** The last seconds of a turn, which are counted out. */
export const HURRY_SECONDS = 8;

/** Draws its component again as a wait runs down. */
export function useCountdown({ began, ends }: Due): { seconds: number; share: number } {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 200);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, ends - serverNow());
  return { seconds: Math.ceil(left / 1000), share: Math.min(1, left / Math.max(1, ends - began)) };
}
