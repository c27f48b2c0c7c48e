import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import lock from "./package-lock.json" with { type: "json" };

function notice(folder: string, version: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file`);
  const title = `${folder.replace(/.*node_modules\//, "")} ${version}`;
  const text = readFileSync(`${folder}/${file}`, "utf8").trim();
  return `${title}\n${"=".repeat(title.length)}\n\n${text}\n`;
}

/** Ships the licence of all that is bundled. Vite's own list misses fonts, which come in by CSS. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const notices = Object.entries(lock.packages).flatMap(([folder, about]) =>
        "version" in about && !("dev" in about) ? [notice(folder, about.version)] : [],
      );
      // The BOM tells a browser the encoding.
      const opening = "\uFEFFThe page includes these fonts and libraries.\n";
      const source = [opening, ...notices].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
