import { en } from "./en";
import { type Language, language } from "./language";

/** English sets the shape: a language that lacks a string does not compile. */
export type Words = typeof en;

const CATALOGUES: Record<Language, Words> = { en };

/** The words of the player's language. A component that calls this follows a change of it. */
export function t(): Words {
  return CATALOGUES[language.value];
}
