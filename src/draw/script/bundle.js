// Bundles main.js with Vega and Vega-Lite into the file that is named. The build compiles that to bytecode.

import { createRequire } from "node:module";
import { build } from "esbuild";

const schema = createRequire(import.meta.url)("vega-lite/vega-lite-schema.json");

function branchesOf(node) {
  if (node.$ref) return branchesOf(schema.definitions[decodeURIComponent(node.$ref.split("/").at(-1))]);
  const inner = node.anyOf ?? node.allOf;
  return inner ? inner.flatMap(branchesOf) : [node];
}

/**
 * The schema as states. Each has the state under each of its `keys`, under any `others`, and of a list's
 * `items`. State 0 allows anything, and state 1 is the whole spec.
 */
function statesOf() {
  const [states, numbers] = [[{}], new Map()];
  const stateOf = (nodes) => {
    const branches = [...new Set(nodes.flatMap(branchesOf))];
    const objects = branches.filter((branch) => branch.type === "object");
    const lists = branches.flatMap((branch) => branch.items ?? []);
    const isOpen = (branch) => Object.keys(branch).every((key) => key === "description");
    if ((objects.length === 0 && lists.length === 0) || branches.some(isOpen)) return 0;
    const name = JSON.stringify([objects, lists], (key, value) =>
      key === "description" && typeof value === "string" ? undefined : value,
    );
    if (numbers.has(name)) return numbers.get(name);
    const state = {};
    numbers.set(name, states.push(state) - 1);
    const properties = Map.groupBy(
      objects.flatMap((one) => Object.entries(one.properties ?? {})),
      ([key]) => key,
    );
    const others = objects.map((one) => one.additionalProperties ?? {}).filter(Boolean);
    if (objects.length > 0)
      state.keys = Object.fromEntries(
        [...properties].map(([key, entries]) => [key, stateOf(entries.map(([, node]) => node))]),
      );
    if (others.length > 0) state.others = stateOf(others);
    if (lists.length > 0) state.items = stateOf(lists);
    return numbers.get(name);
  };
  stateOf([schema]);
  return states;
}

// A chart visits few of the states, so each is only parsed then.
const keys = {
  name: "keys",
  setup(bundler) {
    bundler.onResolve({ filter: /^vega-lite-keys$/ }, ({ path }) => ({ path, namespace: "keys" }));
    bundler.onLoad({ filter: /./, namespace: "keys" }, () => ({
      contents: JSON.stringify(statesOf().map((state) => JSON.stringify(state))),
      loader: "json",
    }));
  },
};

await build({
  entryPoints: ["src/draw/script/main.js"],
  outfile: process.argv[2],
  bundle: true,
  minify: true,
  legalComments: "eof",
  plugins: [keys],
  alias: {
    "vega-canvas": "./src/draw/script/host/canvas.js",
    "vega-expression": "./src/draw/script/host/expressions.js",
  },
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
  logLevel: "error",
});
