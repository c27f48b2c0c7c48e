import { Card } from "../../cards/card";
import { Chips } from "../../cards/chips";
import { mannerOf } from "../../games";
import { Emblem } from "../../ui/emblem";
import { Icon } from "../../ui/icon";
import type { Board, TableView } from "../../wire";
import { t } from "../../words";
import { num } from "../../words/numbers";
import { Asides } from "./asides";
import { spotlights } from "./happenings";
import { type Layout, placed } from "./layout";
import { Result, Spotlight } from "./result";
import "./centre.css";

function Joker({ card }: { card: string }) {
  return (
    <div class="felt-joker">
      <Card card={card} wild small />
      {t().table.joker}
    </div>
  );
}

function Pot({ view, board }: { view: TableView; board: Board }) {
  const words = t().table;
  const phases: Record<string, string> = words.phases;
  const stake = mannerOf(board.game).stakeLabel(board.stake);
  const antes = view.pot / Number(board.rules.ante);
  return (
    <>
      <div class="felt-row">
        <div class="felt-pot">
          <Chips count={Math.max(2, Math.round(2 * Math.log2(antes)))} />
          <p>
            <span class="felt-label">{words.pot}</span>{" "}
            <b key={view.pot} class="felt-amount">
              {num(view.pot)}
            </b>
          </p>
        </div>
        {board.joker && <Joker card={board.joker} />}
      </div>
      <p class="felt-stake">
        {[phases[board.phase], board.stake > 0 && stake].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

function Welcome({ view }: { view: TableView }) {
  const words = t().table;
  const alone = view.options.real_cards ? words.welcomeAloneReal : words.welcomeAlone;
  return (
    <>
      <Emblem />
      <h2>{words.welcome}</h2>
      <p class="felt-why">{view.seats.length < 2 ? alone : words.seated(view.seats.length)}</p>
    </>
  );
}

function Middle({ view }: { view: TableView }) {
  const words = t().table;
  const { board } = view;
  const spotlight = spotlights.value.at(-1);
  if (view.status === "ended" && !board) return <h2>{words.ended}</h2>;
  if (!board) return <Welcome view={view} />;
  if (spotlight) return <Spotlight view={view} event={spotlight} />;
  if (!board.outcome) return <Pot view={view} board={board} />;
  return (
    <>
      <Result view={view} outcome={board.outcome} />
      {board.joker && <Joker card={board.joker} />}
    </>
  );
}

export function Centre({ view, layout }: { view: TableView; layout: Layout }) {
  return (
    <div
      class="felt-centre"
      style={{ ...placed(layout.centre), "--room": `${layout.centreWidth}px` }}
    >
      {view.paused && (
        <p class="felt-paused">
          <Icon name="pause" />
          {t().table.paused}
        </p>
      )}
      <Middle view={view} />
      <Asides view={view} />
    </div>
  );
}
