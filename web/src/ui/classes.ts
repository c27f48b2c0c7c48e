/** Joins the class names that apply: `classes("seat", mine && "mine")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
