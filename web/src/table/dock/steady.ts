import { useEffect, useState } from "preact/hooks";

/** Longer than a finger takes to land once it is moving, and shorter than reading a price. */
const SETTLE_MS = 450;

/** False for a moment whenever `offer` changes, so that a tap meant for the last one is lost. */
export function useSteady(offer: string): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    setSettled(null);
    const timer = setTimeout(() => setSettled(offer), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [offer]);
  return settled === offer;
}
