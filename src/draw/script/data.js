// Gives a spec its data, and keeps the rows that come out of its transforms.

import { read, Transform, transforms } from "vega";
import { stageName } from "./compile.js";
import { viewsIn } from "./spec.js";

/** The key under which a row remembers its position in its source. */
export const rowKey = "\0";

const sourceName = (id) => `source ${id}`;

/** The `data` of a spec in place of each position, and of each name or address in a lookup. */
export function withData(outline, { data, lookups }) {
  const spec = structuredClone(outline);
  const definitionOf = ({ definition, source }) =>
    source && !definition.url ? { ...definition, name: sourceName(source.id) } : definition;
  for (const { node, place } of viewsIn(spec)) {
    if (typeof node.data === "number") node.data = definitionOf(data[node.data]);
    for (const [i, transform] of [node.transform ?? []].flat().entries()) {
      const lookup = lookups[`${place}/transform/${i}`];
      if (lookup) transform.from.data = definitionOf(lookup);
    }
  }
  return spec;
}

let tapped; // a set of rows for each stage

/** A Vega transform that changes nothing. */
class Tap extends Transform {
  static Definition = { type: "Tap", metadata: {}, params: [{ name: "stage", type: "string" }] };
  constructor(params) {
    super(null, params);
  }
  transform({ stage }, pulse) {
    const rows = tapped.get(stage);
    pulse.visit(pulse.REM, (row) => rows.delete(row));
    pulse.visit(pulse.ADD, (row) => rows.add(row));
    return pulse;
  }
}
transforms.tap = Tap;

export function* within(group, key) {
  yield* group[key] ?? [];
  for (const mark of group.marks ?? []) if (mark.type === "group") yield* within(mark, key);
}

function readRows(text, format) {
  try {
    return read(text, format);
  } catch (error) {
    if (!format.property || !(error instanceof TypeError)) throw error;
    throw new Error(`the data has no rows under the "property" ${JSON.stringify(format.property)}`);
  }
}

// A chart is drawn again for each fix, so its rows are kept until another is drawn.
let kept = new Map();

function rowsOf(source, { parse, ...format } = {}, keep) {
  const key = `${source.id} ${JSON.stringify(format)}`;
  const rows = () => [readRows(host.text(source.id), format)].flat();
  const asObject = (row) => (typeof row === "object" && row !== null ? row : { data: row });
  if (!keep.has(key)) keep.set(key, kept.get(key) ?? rows().map(asObject));
  return keep.get(key);
}

/**
 * Puts the rows into a Vega spec. Gives the `rows` of each source as they are written, the rows of each
 * `stage` once the spec has run, and the names of the data sets that are `unknown` or come of a `sample`.
 */
export function loadInto(vega, request) {
  const entries = [...request.data, ...Object.values(request.lookups)].filter(({ source }) => source);
  const sources = new Map(
    entries.map(({ definition, source }) => [definition.url ?? sourceName(source.id), source]),
  );
  const loaded = {
    rows: new Map(),
    unknown: new Set(),
    sample: new Set(),
    stage: (n) => tapped.get(stageName(n)),
  };
  const stages = new Set(Object.values(request.stages).map(stageName));
  const keep = new Map();
  tapped = new Map();
  for (const dataset of within(vega, "data")) {
    const source = sources.get(dataset.url ?? dataset.name);
    const isOutside = dataset.url || !(dataset.source || dataset.values || dataset.transform || dataset.on);
    if (source) {
      const rows = rowsOf(source, dataset.format, keep);
      loaded.rows.set(source.id, rows);
      dataset.values = rows.map((row, i) => (stages.size > 0 ? { ...row, [rowKey]: i } : { ...row }));
      dataset.format = { parse: dataset.format?.parse };
      if (source.isSample) loaded.sample.add(dataset.name);
    } else if (isOutside && !dataset.name.endsWith("_store")) {
      loaded.unknown.add(dataset.name);
    }
    delete dataset.url;
    dataset.transform &&= dataset.transform.flatMap((step) => {
      if (!stages.has(step.as)) return [step];
      if (tapped.has(step.as)) return []; // a facet has a copy for its scales
      tapped.set(step.as, new Set());
      return [{ type: "tap", stage: step.as }];
    });
  }
  kept = keep;
  for (const names of [loaded.unknown, loaded.sample]) addDependants(vega, names);
  return loaded;
}

/** Adds the names of all data sets, stages and marks that draw on the data sets that are named. */
function addDependants(group, names) {
  for (const { name, source, transform = [] } of group.data ?? []) {
    let depends = names.has(name) || names.has(source);
    for (const step of transform) {
      depends ||= names.has(step.from);
      if (depends && step.type === "tap") names.add(step.stage);
    }
    if (depends) names.add(name);
  }
  for (const mark of group.marks ?? []) {
    const { data, facet } = mark.from ?? {};
    if (names.has(facet?.data)) names.add(facet.name);
    if (names.has(data)) names.add(mark.name);
    addDependants(mark, names);
  }
}
