import { useState } from "preact/hooks";
import { mannerOf } from "../../games";
import type { Slot } from "../../games/manner";
import { send } from "../../net/connection";
import { Button } from "../../ui/button";
import type { Amounts, Board, PlayerView, SeatView, TableView } from "../../wire";
import { t } from "../../words";
import { nameOf, playerOf } from "../facts";
import { isPicking, picked } from "../hand/discards";
import { covered } from "../hand/privacy";
import { nearest, type Range } from "./amounts";
import { Note } from "./note";
import { type Option, Row } from "./row";
import { Sizes } from "./sizes";

const ANSWERS: Slot[] = [
  { name: "refuse", verbs: ["refuse"] },
  { name: "accept", verbs: ["accept"], kind: "primary" },
];

interface MovesProps {
  view: TableView;
  board: Board;
  /** My own or, with real cards, one that I am playing for. */
  seat: SeatView;
  legal: Record<string, Amounts>;
}

type Play = (action: string) => Promise<boolean>;

const rangeOf = (amounts?: Amounts) => (amounts?.min === undefined ? null : (amounts as Range));

/** Whether being able to open, or not, says something of cards that only this player knows. */
const openingTells = ({ view, board, legal }: MovesProps) =>
  "pass" in legal && view.cards.length > 0 && board.rules.openers !== "any";

function noteFor({ view, board, seat, legal }: MovesProps): string {
  const words = t().moves;
  const asker = () => nameOf(view, board.actions.findLast(({ target }) => target)?.seat);
  if (view.to_act === null) return t().table.waitingForVerdict;
  if (isPicking(view)) return words.pickDiscards;
  if (view.to_act !== seat.seat) return t().table.waitingFor(nameOf(view, view.to_act));
  if (legal.draw) return words.howManyDrawn;
  if (legal.pass && !legal.open) return words.cannotOpen;
  if (board.phase === "sideshow") return words.askedSideshow(asker());
  if (board.phase === "show") return words.askedShow(asker());
  return words.yourTurn;
}

function drawOptions({ view, legal }: MovesProps, play: Play): Option[] {
  const words = t().moves;
  const label = (count: number) => (count ? words.draw(count) : words.standPat);
  const most = legal.draw?.max;
  if (view.options.real_cards && most) {
    return Array.from({ length: most + 1 }, (_, count) => ({
      slot: `draw-${count}`,
      label: label(count),
      run: () => play(`draw ${count}`),
    }));
  }
  const cards = picked(view);
  const allowed = most !== undefined && cards.length <= most;
  const run = allowed ? () => play(["draw", ...cards].join(" ")) : undefined;
  return [{ slot: "draw", label: label(cards.length), kind: "primary", run }];
}

function bettingOptions(
  { board, legal }: MovesProps,
  player: PlayerView,
  amount: number | null,
  play: Play,
): Option[] {
  const manner = mannerOf(board.game);
  return ("accept" in legal ? ANSWERS : manner.slots(board)).map(({ name, verbs, kind }) => {
    const verb = verbs.find((verb) => verb in legal);
    if (!verb) return { slot: name, label: manner.buttonLabel(verbs[0], player) };
    const range = rangeOf(legal[verb]);
    const price = range ? nearest(range, amount ?? 0) : undefined;
    const mistyped = amount === null && range && range.min < range.max;
    return {
      slot: name,
      label: manner.buttonLabel(verb, player, price, range?.min),
      price,
      kind,
      run: mistyped ? undefined : () => play(price ? `${verb} ${price}` : verb),
    };
  });
}

export function Moves(props: MovesProps) {
  const { view, board, seat, legal } = props;
  const player = playerOf(view, seat) as PlayerView;
  const offer = `${view.turn} ${seat.seat} ${JSON.stringify(legal)}`;
  const range = rangeOf(legal.bet ?? legal.open ?? legal.raise);
  const [chosen, setChosen] = useState<{ offer: string; amount: number | null } | null>(null);
  const amount = chosen?.offer === offer ? chosen.amount : (range?.min ?? 0);

  const standingIn = seat.seat !== view.you?.seat;
  const play: Play = (action) =>
    send({ type: "act", action, turn: view.turn, seat: standingIn ? seat.seat : undefined });
  const options =
    board.phase === "draw" ? drawOptions(props, play) : bettingOptions(props, player, amount, play);

  // With hidden cards, Open looks the same for any hand until it is tapped.
  const [unveiledAt, setUnveiledAt] = useState<string | null>(null);
  const veiled = covered.value && openingTells(props) && unveiledAt !== view.turn;
  const veil: Option = {
    slot: "bet",
    label: t().moves.verbs.open,
    kind: "primary",
    run: () => setUnveiledAt(view.turn),
  };
  return (
    <>
      {standingIn && (
        <div class="dock-stand-in">
          <p>{t().moves.actingFor(seat.name)}</p>
          {legal.see && (
            <Button icon="eye" onClick={() => play("see")}>
              {t().moves.lookedFor(seat.name)}
            </Button>
          )}
        </div>
      )}
      {!veiled && range && range.min < range.max ? (
        <Sizes
          key={offer}
          range={range}
          amount={amount}
          quick={mannerOf(board.game).quickSizes(board, player, range)}
          onChange={(amount) => setChosen({ offer, amount })}
        />
      ) : (
        <Note view={view}>{veiled ? t().moves.yourTurn : noteFor(props)}</Note>
      )}
      <Row
        offer={`${offer} ${veiled}`}
        options={options.map((option) => (veiled && option.slot === veil.slot ? veil : option))}
      />
    </>
  );
}
