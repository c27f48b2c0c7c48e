import { attempt } from "../net/connection";
import type { Shuffled, TableView } from "../wire";
import { digest, newSeed } from "./recipe";

const SEEDS_KEPT = 4;

/**
 * This tab's part in the shuffle. Seeds are never stored and are forgotten as they are revealed,
 * so no reload or second tab can offer a seed that the server already knows.
 */
export class Seeds {
  private readonly byPledge = new Map<string, string>();
  private pledging = false;
  private inUse = false;

  /** The player has come to this tab, so it may replace another's pledge: once, never in reply. */
  arrive(): void {
    this.inUse = true;
  }

  keepPledged({ you, options, shuffled, status }: TableView): void {
    if (!you?.seat || options.real_cards || status === "ended") return;
    // A hidden tab may be about to sleep, and the deal would wait for it.
    if (document.hidden || this.pledging) return;
    const nextIsOnItsWay = shuffled?.pledges[you.seat] && !you.pledge;
    if (nextIsOnItsWay) return;
    const wanted = !you.pledge || (this.inUse && !this.byPledge.has(you.pledge));
    this.inUse = false;
    if (!wanted) return;
    this.pledging = true;
    attempt({ type: "pledge", hash: this.newPledge() }).then(() => {
      this.pledging = false;
    });
  }

  /** The seed that this shuffle waits for, if it is this tab's. It is given only once. */
  take(shuffled: Shuffled, seat: number | null): string | null {
    const pledge = shuffled.pledges[seat ?? 0] ?? "";
    const seed = this.byPledge.get(pledge) ?? null;
    this.byPledge.delete(pledge);
    return seed;
  }

  /** Resolves to whether the server acknowledged it. */
  async reveal(hand: number, seed: string): Promise<boolean> {
    return (await attempt({ type: "reveal", hand, seed, next: this.newPledge() })) === null;
  }

  private newPledge(): string {
    const seed = newSeed();
    const pledge = digest(seed);
    this.byPledge.set(pledge, seed);
    for (const old of [...this.byPledge.keys()].slice(0, -SEEDS_KEPT)) this.byPledge.delete(old);
    return pledge;
  }
}
