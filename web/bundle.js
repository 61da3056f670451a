// Bundles the pages' scripts and style into the folder that is named. The build embeds them in the binary.

import { build } from "esbuild";

await build({
  entryPoints: ["web/main.js", "web/vega.js", "web/gosling.js", "web/style.css"],
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  legalComments: "eof",
  loader: { ".css": "css" },
  define: { global: "globalThis", "process.env.NODE_ENV": '"production"' },
  alias: { stream: "stream-browserify" },
  logLevel: "error",
});
