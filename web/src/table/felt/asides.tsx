import { send } from "../../net/connection";
import { Button } from "../../ui/button";
import type { TableView } from "../../wire";
import { t } from "../../words";
import { called } from "../../words/tell";
import { useSteady } from "../dock/steady";
import { inPlay, mySeat, playerOf } from "../facts";

/** What a player may do at any moment, whatever the buttons below are busy with. */
export function Asides({ view }: { view: TableView }) {
  const words = t().table;
  const me = mySeat(view);
  const undo = view.you?.undo;
  // A double tap must not take back two moves.
  const steady = useSteady(`${undo}`);
  if (me?.away && inPlay(view) && playerOf(view, me)?.is_in) {
    return (
      <Button class="felt-aside" onClick={() => send({ type: "sit-in" })}>
        {words.sitIn}
      </Button>
    );
  }
  if (undo) {
    return (
      <Button
        class="felt-aside"
        icon="undo"
        aria-disabled={!steady}
        onClick={() => steady && send({ type: "undo", move: undo })}
      >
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
