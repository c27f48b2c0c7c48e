import { cards } from "./cards";
import { common } from "./common";
import { errors } from "./errors";
import { events } from "./events";
import { forms } from "./forms";
import { hands } from "./hands";
import { home, invitation } from "./home";
import { moves } from "./moves";
import { options } from "./options";
import { players } from "./players";
import { rules } from "./rules";
import { settings } from "./settings";
import { table } from "./table";

export const en = {
  forms,
  home,
  invitation,
  options,
  players,
  rules,
  settings,
  events,
  hands,
  moves,
  table,
  cards,
  common,
  errors,
};
