// Bundles the pages' scripts and style into the folder that is named. The build embeds them in the binary.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

// HiGlass gives Pixi an option by its old name, and Pixi complains of that on the console.
const quieten = {
  name: "higlass",
  setup: (bundler) =>
    bundler.onLoad({ filter: /higlass\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("transparent: true,", "backgroundAlpha: 0,"),
    })),
};

await build({
  entryPoints: ["web/main.js", "web/vega.js", "web/gosling.js", "web/style.css"],
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  legalComments: "eof",
  plugins: [quieten],
  define: { global: "globalThis", "process.env.NODE_ENV": '"production"' },
  alias: { stream: "stream-browserify" },
  logLevel: "error",
});
