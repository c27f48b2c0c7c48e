import { useEffect, useState } from "preact/hooks";
import { LastingSocket } from "../net/socket";
import { url } from "../state/route";
import type { ServerMessage, TableView } from "../wire";

type Glimpse = TableView | "loading" | "unreachable" | "missing";

/** The table as it looks from the doorway: a spectator's view, kept up to date. */
export function useGlimpse(table: string): Glimpse {
  const [glimpse, setGlimpse] = useState<Glimpse>("loading");
  useEffect(() => {
    const socket = new LastingSocket(url(`api/tables/${table}/ws`).replace(/^http/, "ws"), {
      opened: () => socket.send({ type: "hello" }),
      received(received) {
        const message = received as ServerMessage;
        if (message.type === "state") setGlimpse(message.view);
        if (message.type === "error" && message.code === "no-such-table") {
          socket.close();
          setGlimpse("missing");
        }
      },
      lost: () => setGlimpse((last) => (last === "loading" ? "unreachable" : last)),
    });
    return () => socket.close();
  }, [table]);
  return glimpse;
}
