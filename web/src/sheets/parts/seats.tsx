import { Avatar } from "../../ui/avatar";
import type { SeatView, TableView, Who } from "../../wire";
import { t } from "../../words";

export const CHAIRS = 10;

export const isBot = ({ kind }: SeatView) => kind === "bot" || kind === "remote-bot";
export const isHost = ({ you }: TableView) => you !== null && you.role !== "player";
export const mySeat = ({ you, seats }: TableView) => seats.find((s) => s.player === you?.player);
export const handInPlay = ({ board }: TableView) => board !== null && board.outcome === null;

export function SeatAvatar({ seat }: { seat: SeatView }) {
  return <Avatar name={seat.name} seat={seat.seat} bot={isBot(seat)} />;
}

/** A name that keeps its own direction of writing, with a label if it is a bot's. */
export function Name({ who }: { who: Pick<Who, "name" | "bot"> }) {
  return (
    <>
      <bdi>{who.name}</bdi> {who.bot && <span class="tag">{t().common.bot}</span>}
    </>
  );
}
