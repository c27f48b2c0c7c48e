import { signal } from "@preact/signals";
import { chat, send } from "../../net/connection";
import { tableId } from "../../state/route";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import type { Who } from "../../wire";
import { t } from "../../words";
import { called } from "../../words/tell";
import { CarefulRow, Section } from "../parts/rows";
import type { OfTable } from "../parts/table-sheet";

/** The view tells nothing of those with no chair, not even that they have been removed. */
const removed = signal<number[]>([]);

tableId.subscribe(() => {
  removed.value = [];
});

async function remove(who: Who): Promise<void> {
  if (!(await send({ type: "remove", player: who.player }))) return;
  removed.value = [...removed.value, who.player];
  toast(t().events.removed(called(who)));
}

/** Those who have left their chair and still talk, whom a host could not otherwise reach. */
export function Leavers({ view }: OfTable) {
  const words = t().players;
  const known = [view.you?.player, ...view.seats.map(({ player }) => player), ...removed.value];
  const talkers = new Map(
    chat.value
      .filter(({ who }) => !who.seat && !known.includes(who.player))
      .map(({ who }) => [who.player, who]),
  );
  if (!talkers.size) return null;
  return (
    <Section title={words.leavers}>
      <div class="rows">
        {[...talkers.values()].map((who) => (
          <CarefulRow
            key={who.player}
            icon="leave"
            label={words.removeLeaver(called(who))}
            warning={words.removeLeaverWarning}
          >
            <Button kind="danger" onClick={() => remove(who)}>
              {words.removeNow}
            </Button>
          </CarefulRow>
        ))}
      </div>
    </Section>
  );
}
