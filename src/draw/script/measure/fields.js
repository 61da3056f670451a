// Fields that a spec names and that no row has, and the rows that come out of its transforms.

import { stageName } from "../compile.js";
import { rowKey, within } from "../data.js";
import { fieldFor, getter, lineageOf, pathOf, valuesOf, viewsIn } from "../spec.js";
import { note } from "./record.js";
import { fieldDefinitionOf, isTime } from "./units.js";

function namesIn(rows, names = new Set()) {
  for (const row of rows.slice(0, 200)) for (const name in row) names.add(name);
  names.delete(rowKey);
  names.delete("");
  return names;
}

const has = (rows, field) => ((read) => rows.some((row) => read(row) !== undefined))(getter(field));

/** Vega-Lite parses a time, and what a line runs along, into every row, even if the data has no such field. */
function isOnlyParsed(field, { written, made, transforms }, rows) {
  const makesIt = (step) =>
    step.pivot || (step.fold && field === "value") || step.from?.fields?.includes(field);
  if (!written || made.has(field) || transforms.some(makesIt) || has(written, field)) return false;
  const read = getter(field);
  return rows.every((row) => (read(row) ?? null) === null);
}

/** Gives a unit the fields that it `lacks`, and then the `names` that its rows have. */
export function measureFields(unit) {
  const { rows } = unit.data;
  if (!rows?.length) return; // then only the table can say
  const drawn = unit.parts.flatMap(({ sets }) =>
    sets.flatMap((set) => set.items.slice(0, 1).map((item) => item.datum)),
  );
  const definitions = [
    ...Object.values(unit.stated).flat(),
    ...Object.values(unit.channels).map((one) => one.definition),
  ]
    .map(fieldDefinitionOf)
    .filter(Boolean);
  const fields = definitions.flatMap(({ field, aggregate, sort }) => [
    aggregate === "count" ? undefined : field,
    sort?.op === "count" ? undefined : sort?.field,
  ]);
  // Vega takes a dot in a column's own name for a step into an object.
  const isUnescaped = (field) =>
    pathOf(field).length > 1 &&
    !unit.data.made.has(field) &&
    field in (unit.data.written?.[0] ?? {}) &&
    !has(rows, fieldFor(pathOf(field)[0]));
  // A transform may make a field and have nothing to put in it.
  const isEmpty = (field) => unit.data.made.has(field) && field in rows[0];
  const isLacking = (field) =>
    /string|number/.test(typeof field) &&
    (isUnescaped(field) ||
      isOnlyParsed(field, unit.data, [...rows, ...drawn]) ||
      !(has(rows, field) || has(drawn, field) || isEmpty(field)));
  // An inherited channel that this mark drops may well be for another table.
  const isUsed = (field) => unit.models.some((model) => valuesOf(model.encoding, "field").includes(field));
  const isFacet = (field) =>
    ["row", "column", "facet"].some((name) => unit.channels[name]?.definition.field === field);
  unit.lacks = [...new Set(fields)].filter(
    (field) => isLacking(field) && (unit.isComposite || isUsed(field) || isFacet(field)),
  );
  if (unit.lacks.length === 0) return;
  unit.names = [...namesIn(unit.data.transforms.length > 0 ? rows : unit.data.written)]
    .map(fieldFor)
    .filter((name) => !unit.lacks.includes(name));
  const needsOne = ({ name, definition }) => name !== "tooltip" && unit.lacks.includes(definition.field);
  if (Object.values(unit.channels).some(needsOne)) note(unit, { lacks_field: true });
}

/** Each field that a transform reads, with the keys that lead to its name. */
function* fieldsRead(json, keys = []) {
  const key = keys.findLast((one) => typeof one === "string");
  if (
    typeof json === "string" &&
    /^(field|groupby|fold|flatten|lookup|density|regression|loess|on|quantile|stack|impute)$/.test(key)
  ) {
    yield { name: pathOf(json)[0], keys };
  } else if (typeof json === "string" && /^(calculate|filter|and|or|not)$/.test(key)) {
    for (const [, plain, , inQuotes] of json.matchAll(
      /\bdatum(?:\.([\p{L}_$][\p{L}\d_$]*)|\[(["'])([^"'\\]*)\2\])/gu,
    ))
      yield { name: plain ?? inQuotes, keys };
  } else if (
    typeof json === "object" &&
    json !== null &&
    !/^(count|(dense_|percent_)?rank|row_number|cume_dist|ntile)$/.test(json.op) &&
    key !== "from"
  ) {
    for (const [inner, value] of Object.entries(json))
      yield* fieldsRead(value, [...keys, Array.isArray(json) ? Number(inner) : inner]);
  }
}

/** Fields that transforms read, though no data has them and no step makes them. */
export function fieldsNeverMade(chart, units) {
  const steps = [...within(chart.vega, "data")].flatMap((dataset) => dataset.transform ?? []);
  // These name their results after values of the data.
  if (steps.some(({ type }) => type === "pivot")) return [];
  const made = steps.flatMap(({ type, as, fields, values }) => [
    as,
    type === "flatten" && fields,
    type === "lookup" && values,
    type === "regression" && ["coef", "rSquared", "keys"],
  ]);
  const views = new Map(units.flatMap((unit) => lineageOf(unit.view).map((view) => [view, unit])));
  const all = new Set(["data", ...made.flat()]);
  const found = [];
  for (const [{ node, place }, unit] of views) {
    const { written, transforms } = unit.data;
    if (unit.isUnknown || !written?.length) continue;
    for (const { name, keys } of fieldsRead(node.transform ?? [])) {
      if (!transforms.includes(node.transform[keys[0]]) || all.has(name) || name === undefined) continue;
      if (written.some((row) => name in row)) continue;
      const madeLater = valuesOf(node.transform.slice(keys[0]), "as").flat();
      const known = [
        ...namesIn(written, new Set([...unit.data.made].filter((one) => !madeLater.includes(one)))),
      ]
        .filter((one) => typeof one === "string")
        .map(fieldFor);
      const losesRows =
        !keys.includes("groupby") &&
        !keys.includes("sort") &&
        (keys[1] !== "filter" || unit.items.length === 0);
      found.push({ place: `${place}/transform/${keys.join("/")}`, field: name, known, losesRows });
      for (const other of units)
        if (losesRows && other.data.transforms.includes(node.transform[keys[0]]))
          note(other, { lacks_field: true });
    }
  }
  return found;
}

/** For each stage, its rows with the fields that the views in it show. */
export function stageTables(spec, chart, stages) {
  const wanted = new Map();
  for (const view of viewsIn(spec)) {
    if (!(view.place in stages)) continue;
    const shown = [...viewsIn(view.node)].map(({ node }) => [node.encoding, node.facet]);
    const repeated = [...lineageOf(view), ...viewsIn(view.node)].flatMap(({ node }) =>
      Object.values(node.repeat ?? []).flat(),
    );
    const fields = [...valuesOf(shown, "field"), ...repeated].filter((field) => typeof field === "string");
    const outer = valuesOf(
      lineageOf(view).map(({ node }) => node.encoding),
      "field",
    ).filter((field) => typeof field === "string");
    wanted.set(stages[view.place], [...(wanted.get(stages[view.place]) ?? []), ...fields, ...outer]);
  }
  const tables = {};
  for (const [stage, fields] of wanted) {
    const rows = [...(chart.loaded.stage(stage) ?? [])];
    if (rows.length === 0 || chart.loaded.unknown.has(stageName(stage))) continue;
    const times = new Set(
      chart.units
        .flatMap(({ stated }) => Object.values(stated).map(fieldDefinitionOf))
        .filter(isTime)
        .map(({ field }) => field),
    );
    const columns = {};
    for (const field of new Set(fields)) {
      const isDate = (value) =>
        value instanceof Date || (times.has(field) && typeof value === "number" && Math.abs(value) > 1e10);
      const cell = (value) =>
        isDate(value) ? new Date(value).toJSON() : typeof value === "object" ? null : value;
      if (has(rows, field)) columns[pathOf(field).join(".")] = rows.map(getter(field)).map(cell);
    }
    const isSample = chart.loaded.sample.has(stageName(stage));
    tables[stage] = { rows: rows.length, columns, isSample };
  }
  return tables;
}
