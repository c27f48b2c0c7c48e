import { useState } from "preact/hooks";
import type { Refusal } from "../net/refusal";
import { asRefusal } from "../sheets/parts/fetched";
import { preferences } from "../state/preferences";
import { TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { t } from "../words";
import { explain } from "../words/errors";
import { roomPassword } from "./opening";

const NAME_CODES = ["empty-name", "name-too-long"];
const PASSWORD_CODES = ["wrong-password"];

/** The name and password that get someone to a table, each with the server's objection to it. */
export function useEntry() {
  const [name, setName] = useState(preferences.name.value);
  const [password, setPassword] = useState(roomPassword.value);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const words = t().home;

  const field = (codes: string[], set: (text: string) => void) => ({
    problem: refusal && codes.includes(refusal.code) ? explain(refusal) : null,
    onChange(text: string) {
      set(text);
      setRefusal(null);
    },
  });

  return {
    name,
    password,
    nameField: (
      <TextField
        label={words.name}
        autoComplete="given-name"
        enterKeyHint="go"
        value={name}
        {...field(NAME_CODES, setName)}
      />
    ),
    passwordField: (
      <TextField
        label={words.password}
        hint={words.passwordHint}
        secret
        autoComplete="current-password"
        value={password}
        {...field(PASSWORD_CODES, setPassword)}
      />
    ),
    async enter(attempt: () => Promise<unknown>): Promise<void> {
      try {
        await attempt();
        preferences.name.value = name.trim();
      } catch (thrown) {
        const refused = asRefusal(thrown);
        if ([...NAME_CODES, ...PASSWORD_CODES].includes(refused.code)) setRefusal(refused);
        else toast(explain(refused), "problem");
      }
    },
  };
}
