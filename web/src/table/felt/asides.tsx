import { send } from "../../net/connection";
import { Button } from "../../ui/button";
import type { TableView } from "../../wire";
import { t } from "../../words";
import { called } from "../../words/tell";
import { inPlay, mySeat, playerOf } from "../facts";

/** What a player may do at any moment, whatever the buttons below are busy with. */
export function Asides({ view }: { view: TableView }) {
  const words = t().table;
  const me = mySeat(view);
  const undo = view.you?.undo;
  if (me?.away && inPlay(view) && playerOf(view, me)?.is_in) {
    return (
      <Button class="felt-aside" onClick={() => send({ type: "sit-in" })}>
        {words.sitIn}
      </Button>
    );
  }
  if (undo) {
    return (
      <Button class="felt-aside" icon="undo" onClick={() => send({ type: "undo", move: undo })}>
        {t().moves.undo}
      </Button>
    );
  }
  if (!view.legal.proof || !view.proof_from) return null;
  return (
    <Button class="felt-aside" onClick={() => send({ type: "act", action: "proof" })}>
      {words.askForProof(called(view.proof_from))}
    </Button>
  );
}
