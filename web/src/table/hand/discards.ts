import { signal } from "@preact/signals";
import { toast } from "../../ui/toast";
import type { TableView } from "../../wire";
import { t } from "../../words";
import { mySeat, playerOf } from "../facts";

const picks = signal({ hand: 0, cards: [] as string[] });

/** Discards may be picked while others draw, ahead of my own turn. */
export function isPicking(view: TableView): boolean {
  const me = playerOf(view, mySeat(view));
  return view.board?.phase === "draw" && !!me?.is_in && me.drew === null && view.cards.length > 0;
}

export function picked(view: TableView): string[] {
  const { hand, cards } = picks.value;
  return isPicking(view) && hand === view.hand ? cards.filter((c) => view.cards.includes(c)) : [];
}

export function togglePick(view: TableView, card: string): void {
  const before = picked(view);
  const cards = before.includes(card) ? before.filter((c) => c !== card) : [...before, card];
  const most = view.legal.draw?.max ?? cards.length;
  if (cards.length > Math.max(most, before.length)) toast(t().moves.mostDiscards(most));
  else picks.value = { hand: view.hand, cards };
}
