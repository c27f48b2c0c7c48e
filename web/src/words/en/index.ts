import { cards } from "./cards";
import { common } from "./common";
import { errors } from "./errors";

export const en = { cards, common, errors };
