import { Choice, Switch } from "../../ui/fields";
import type { Options } from "../../wire";
import { t } from "../../words";
import { num } from "../../words/numbers";
import { duration, optionSentence } from "../../words/rules";
import { AmountField, MOST_CHIPS } from "./amount-field";

const SECONDS = {
  turn_seconds: [0, 15, 30, 60, 120],
  bank_seconds: [0, 30, 60, 120, 300],
  pause_seconds: [3, 5, 10, 20],
};

interface OptionsFieldsProps {
  value: Options;
  ante: number;
  /** A table that is yet to be opened would shut out everyone if it were locked. */
  doors: Options["door"][];
  onChange: (change: Partial<Options>) => void;
}

/** How the evening is run, apart from the rules of its hands. */
export function OptionsFields({ value, ante, doors, onChange }: OptionsFieldsProps) {
  const words = t().options;
  const about = (option: keyof Options) => ({
    label: words[option].name,
    hint: optionSentence(option, value),
  });
  const time = (option: keyof typeof SECONDS) => (
    <Choice
      {...about(option)}
      value={value[option]}
      options={[...new Set([...SECONDS[option], value[option]])]
        .sort((a, b) => a - b)
        .map((value) => ({ value, label: value ? duration(value, "narrow") : words.off }))}
      onChange={(seconds) => onChange({ [option]: seconds })}
    />
  );
  const flag = (option: "dealers_choice" | "refill_bots") => (
    <Switch {...about(option)} on={value[option]} onChange={(on) => onChange({ [option]: on })} />
  );

  return (
    <>
      <AmountField
        {...about("stack")}
        value={value.stack}
        least={1}
        most={MOST_CHIPS}
        problem={value.stack <= ante ? words.stack.tooFew(num(ante)) : null}
        onChange={(stack) => onChange({ stack })}
      />
      {time("turn_seconds")}
      {value.turn_seconds > 0 && time("bank_seconds")}
      {!value.real_cards && time("pause_seconds")}
      <Choice
        {...about("door")}
        value={value.door}
        options={doors.map((value) => ({ value, label: words.door.values[value].name }))}
        onChange={(door) => onChange({ door })}
      />
      {flag("dealers_choice")}
      {!value.real_cards && flag("refill_bots")}
    </>
  );
}
