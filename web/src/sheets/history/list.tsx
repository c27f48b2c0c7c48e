import { useState } from "preact/hooks";
import { events } from "../../net/connection";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import type { HandEnded, HandList } from "../../wire";
import { t } from "../../words";
import { list, num } from "../../words/numbers";
import { gameName } from "../../words/rules";
import { called } from "../../words/tell";
import { when } from "../../words/times";
import { fromTable, Loaded, useFetched } from "../parts/fetched";
import { Row } from "../parts/rows";
import { goDeeper, TableSheet } from "../parts/table-sheet";
import "./history.css";

const ENDS_A_HAND = ["hand-ended", "undone"];

function HandRow({ ended: { hand, game, at, winnings } }: { ended: HandEnded }) {
  const words = t().history;
  const wins = winnings.map(({ who, amount }) => words.won(called(who), num(amount)));
  return (
    <Row
      lead={<span class="history-number figures">{num(hand)}</span>}
      label={wins.length ? list(wins) : words.nobodyWon}
      hint={`${gameName(game)} · ${when(at)}`}
      leads
      onClick={() => goDeeper({ name: "hand", hand })}
    />
  );
}

/** One page of hands and, once it is asked for, the page before it. */
function Pages({ path, version }: { path: string; version?: unknown }) {
  const words = t().history;
  const page = useFetched(() => fromTable<HandList>(path), version ?? path);
  const [more, setMore] = useState(false);
  return (
    <Loaded from={page}>
      {({ hands, before }) => (
        <>
          {hands.map((ended) => (
            <HandRow key={ended.hand} ended={ended} />
          ))}
          {before !== null && more && <Pages path={`hands?before=${before}`} />}
          {before !== null && !more && (
            <Button kind="quiet" wide onClick={() => setMore(true)}>
              {words.older}
            </Button>
          )}
          {before === null && !hands.length && (
            <div class="notice">
              <Icon name="history" />
              {words.empty}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export function HistorySheet() {
  const lastEnding = events.value.findLast(({ type }) => ENDS_A_HAND.includes(type));
  return (
    <TableSheet title={t().history.title}>
      <div class="rows">
        <Pages path="hands" version={lastEnding} />
      </div>
    </TableSheet>
  );
}
