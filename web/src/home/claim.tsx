import { useRef } from "preact/hooks";
import { request } from "../net/http";
import { asRefusal } from "../sheets/parts/fetched";
import { Row } from "../sheets/parts/rows";
import { SeatAvatar } from "../sheets/parts/seats";
import { rememberTable } from "../state/my-tables";
import { isBot } from "../table/facts";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import type { Seated, TableView } from "../wire";
import { t } from "../words";
import { explain } from "../words/errors";
import { num } from "../words/numbers";

interface ClaimProps {
  table: string;
  view: TableView;
  onClose: () => void;
}

/** For someone on a new device: ask the host for the seat that they already have. */
export function ClaimSheet({ table, view, onClose }: ClaimProps) {
  const asking = useRef(false);
  const words = t().invitation;

  async function claim(seat: number) {
    if (asking.current) return;
    asking.current = true;
    try {
      const { token } = await request<Seated>(`api/tables/${table}/claims`, { body: { seat } });
      rememberTable(table, { token, game: view.rules.game });
    } catch (thrown) {
      toast(explain(asRefusal(thrown)), "problem");
      asking.current = false;
    }
  }

  return (
    <Sheet title={words.claimTitle} onClose={onClose}>
      <p class="soft">{words.claimHint}</p>
      <div class="rows">
        {view.seats
          .filter((seat) => !isBot(seat))
          .map((seat) => (
            <Row
              key={seat.player}
              lead={<SeatAvatar seat={seat} />}
              label={seat.name}
              hint={t().players.chips(num(seat.stack))}
              leads
              onClick={() => claim(seat.seat)}
            />
          ))}
      </div>
      <p class="hint">{words.claimHost}</p>
    </Sheet>
  );
}
