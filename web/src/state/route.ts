import { signal } from "@preact/signals";
import { adoptToken } from "./my-tables";

// The server sends a relative <base>, which must not follow the address as it changes.
const ROOT = new URL(".", document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

/** The address of a path on our server, under whatever sub-path that is served. */
export function url(path: string): string {
  return new URL(path, ROOT).href;
}

function readAddress(): string | null {
  const table = /^t\/([^/]+)/.exec(location.pathname.slice(ROOT.pathname.length))?.[1];
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (table && token) {
    history.replaceState(null, "", location.pathname);
    adoptToken(table, token);
  }
  return table ?? null;
}

/** The table in the address bar, or null on the home page. */
export const tableId = signal(readAddress());

for (const change of ["popstate", "hashchange"]) {
  addEventListener(change, () => {
    tableId.value = readAddress();
  });
}

function go(path: string): void {
  history.pushState(null, "", url(path));
  tableId.value = readAddress();
  scrollTo(0, 0);
}

export const goHome = () => go("");
export const goToTable = (table: string) => go(`t/${table}`);
