import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chat, send } from "../net/connection";
import { seatColour } from "../ui/avatar";
import { IconButton } from "../ui/button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/icon";
import { t } from "../words";
import { when } from "../words/times";
import { Form } from "./form/form";
import { mySeat, Name } from "./parts/seats";
import { type OfTable, TableSheet } from "./parts/table-sheet";
import "./chat.css";

/** How far up someone must have scrolled for a new message to leave them where they are. */
const READING_BACK_PX = 160;

function Composer({ view }: OfTable) {
  const words = t().chat;
  const [text, setText] = useState("");
  if (!view.you) return <p class="hint">{words.watching}</p>;
  if (view.you.removed || mySeat(view)?.muted) return <p class="hint">{t().errors.muted}</p>;

  async function say() {
    if (!text.trim()) return;
    setText("");
    // Not awaited, so that the next message need not wait; one that is refused comes back.
    send({ type: "chat", text }).then((taken) => taken || setText((since) => text + since));
  }

  return (
    <Form class="chat-composer" onSubmit={say}>
      <input
        class="input"
        aria-label={words.message}
        placeholder={words.message}
        autoComplete="off"
        enterKeyHint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton
        type="submit"
        icon="send"
        label={words.send}
        // Keeps the phone's keyboard open.
        onMouseDown={(event) => event.preventDefault()}
      />
    </Form>
  );
}

export function ChatSheet({ view }: OfTable) {
  const messages = chat.value;
  const newest = messages.at(-1);
  const log = useRef<HTMLDivElement>(null);
  const opened = useRef(false);

  useLayoutEffect(() => {
    const body = log.current?.parentElement;
    if (!body) return;
    const readingBack = body.scrollHeight - body.scrollTop - body.clientHeight > READING_BACK_PX;
    if (!opened.current || !readingBack || newest?.who.player === view.you?.player) {
      body.scrollTop = body.scrollHeight;
    }
    opened.current = true;
  }, [newest]);

  return (
    <TableSheet title={t().chat.title} footer={<Composer view={view} />}>
      <div ref={log} class="chat-log" role="log">
        {!newest && (
          <div class="notice">
            <Icon name="chat" />
            {t().chat.empty}
          </div>
        )}
        {messages.map(({ seq, who, text, at }) => (
          <div
            key={seq}
            class={classes("chat-message", who.player === view.you?.player && "chat-mine")}
            style={{ "--jewel": seatColour(who.seat ?? who.player) }}
          >
            <p class="chat-from">
              <Name who={who} /> <time class="soft">{when(at)}</time>
            </p>
            <p dir="auto">{text}</p>
          </div>
        ))}
      </div>
    </TableSheet>
  );
}
