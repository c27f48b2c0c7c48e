import { cards } from "./cards";
import { common } from "./common";
import { errors } from "./errors";
import { events } from "./events";
import { hands } from "./hands";
import { moves } from "./moves";
import { table } from "./table";

export const en = { events, hands, moves, table, cards, common, errors };
