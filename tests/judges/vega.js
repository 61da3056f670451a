// Asks Vega-Lite and Vega about specs. For each line with a JSON list of {spec, base}, prints a line of verdicts.
// With --draw the charts are also drawn. Only local files are loaded.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Ajv } from "ajv";
import * as vega from "vega";
import { compile } from "vega-lite";

const schema = createRequire(import.meta.url)("vega-lite/vega-lite-schema.json");
const draws = process.argv.includes("--draw");
const validate =
  draws && new Ajv({ strict: false, validateFormats: false, validateSchema: false }).compile(schema);

function listener(warnings) {
  const note = (...words) => warnings.push(words.join(" "));
  return { level() {}, debug() {}, info() {}, warn: note, error: note };
}

function* within(group, key) {
  yield* group[key] ?? [];
  for (const mark of group.marks ?? []) if (mark.type === "group") yield* within(mark, key);
}

function* scenery(item) {
  yield item;
  for (const inner of item.items ?? []) yield* scenery(inner);
}

async function picture(compiled, base, warnings) {
  const loader = { ...vega.loader(), load: async (url) => readFileSync(`${base ?? "."}/${url}`, "utf8") };
  const view = new vega.View(vega.parse(compiled), { renderer: "none", loader, logger: listener(warnings) });
  const svg = await view.toSVG();
  const sets = [...scenery(view.scenegraph().root)];
  const items = (role) => sets.filter((set) => set.role === role).flatMap((set) => set.items);
  const isPlaced = (item) =>
    !item.bounds.empty() && Number.isFinite(item.x ?? 0) && Number.isFinite(item.y ?? 0);
  const drawn = (set) =>
    ["line", "area"].includes(set.marktype)
      ? set.items.filter((item) => Number.isFinite(item.y))
      : set.items.filter(isPlaced);
  const marks = sets.filter((set) => set.role === "mark").flatMap(drawn);
  const texts = (role) => items(role).map((item) => [item.text].flat().join("\n"));
  return {
    svg,
    marks: marks.length,
    tooltips: marks.slice(0, 50).map((item) => item.tooltip),
    texts: sets
      .filter((set) => set.role === "mark" && set.marktype === "text")
      .flatMap((set) => set.items.map((item) => item.text)),
    labels: texts("axis-label"),
    titles: texts("axis-title"),
    legend: texts("legend-label"),
    headings: [...texts("legend-title"), ...texts("title-text")],
  };
}

async function verdict({ spec, base }) {
  const warnings = [];
  const compiled = compile(spec, { logger: listener(warnings) }).spec;
  const stacks = [...within(compiled, "data")]
    .flatMap((data) => data.transform ?? [])
    .filter((t) => t.type === "stack");
  const found = { warnings, scales: [...within(compiled, "scales")], stacks };
  return draws ? { ...found, valid: validate(spec), ...(await picture(compiled, base, warnings)) } : found;
}

for await (const line of createInterface({ input: process.stdin })) {
  const verdicts = [];
  for (const request of JSON.parse(line)) {
    verdicts.push(await verdict(request).catch((error) => ({ error: String(error) })));
  }
  process.stdout.write(`${JSON.stringify(verdicts)}\n`);
}
