import { defineConfig } from "vite";
import { licences } from "./licences.ts";

export default defineConfig({
  base: "./",
  plugins: [licences()],
  build: {
    outDir: "../src/mehfil/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: fonts.
    assetsInlineLimit: 0,
    target: ["chrome105", "safari16", "firefox110"],
  },
});
