// Joins each mark of the spec to its rows, its channels and what was drawn for it.

import { isObject } from "vega";
import { rowKey } from "../data.js";
import { getter, lineageOf, ownerOf, pathOf, valuesOf } from "../spec.js";
import { newRecord } from "./record.js";

export const isDiscrete = (scale) => ["ordinal", "band", "point"].includes(scale?.type);
export const isContinuous = (scale) => /^(linear|log|pow|sqrt|symlog|time|utc)$/.test(scale?.type);
export const isTime = (definition) => definition?.type === "temporal" || Boolean(definition?.timeUnit);
export const isPath = (set) => ["line", "area", "trail"].includes(set.type);

export const showsData = (definition) => definition?.field !== undefined || definition?.aggregate === "count";

/** A conditional field is what the chart shows until the reader selects something. */
export const fieldDefinitionOf = (definition) => [definition, definition?.condition].find(showsData);

function isPlaced(item, { encoding }) {
  if (item.defined === false || Number.isNaN(item.endAngle)) return false;
  if (item.mark.marktype === "shape") return !item.bounds.empty();
  // A bar with round corners has its place across the stack from the group around it.
  const isGrouped = item.mark.marktype === "rect" && Boolean(item.mark.group.mark.group?.clip);
  const isOn = (axis, other) =>
    !(encoding[axis] || encoding[other]) || Number.isFinite(item[axis] ?? (isGrouped ? 0 : Number.NaN));
  return isOn("x", "longitude") && isOn("y", "latitude");
}

function facetsOf(model) {
  return model ? { ...facetsOf(model.parent), ...model.facet } : {};
}

function channelsOf(unit) {
  const [model] = unit.models;
  const definitions = { ...(unit.isComposite ? unit.stated : model.encoding), ...facetsOf(model) };
  const channels = {};
  for (const [name, whole] of Object.entries(definitions)) {
    const definition = fieldDefinitionOf(whole);
    if (!definition) continue;
    const part = unit.parts.find((one) => fieldDefinitionOf(one.model.encoding[name]));
    const scaleName =
      part?.model.getScaleComponent(name.replace(/2$/, "")) && part.model.scaleName(name.replace(/2$/, ""));
    const owner = ownerOf(unit.view, name) ?? unit.view;
    channels[name] = {
      ...newRecord(),
      name,
      unit,
      definition,
      owner,
      scaleName,
      scale: part?.sets[0]?.scales[scaleName]?.value,
      isConditional: definition !== whole || Boolean(whole.condition),
      /** The value that an item shows. */
      of:
        part &&
        (
          (read) => (item) =>
            read(item.datum)
        )(getter(part.model.vgField(name))),
    };
    Object.assign(channels[name].figures, { view: owner.place, channel: name });
  }
  return channels;
}

/** The rows that reach a mark, before its encoding sums or bins them. */
function rowsOf(unit, chart, request) {
  const lineage = lineageOf(unit.view);
  const reach = lineage.slice(0, lineage.findIndex(({ node }) => node.data) + 1 || undefined);
  const entry = request.data[request.positions[reach.at(-1).place]];
  const written = chart.loaded.rows.get(entry?.source?.id);
  const staged = reach.find(({ place }) => place in request.stages);
  const transforms = reach.flatMap(({ node }) => node.transform ?? []);
  const made = new Set(valuesOf(transforms, "as").flat());
  const rows = staged ? [...(chart.loaded.stage(request.stages[staged.place]) ?? [])] : written;
  return {
    rows,
    written,
    transforms,
    made,
    isTyped: Boolean(entry?.source?.isTyped),
    parse: isObject(entry?.definition.format?.parse) ? entry.definition.format.parse : {},
    /** A field's values as they were written, as far as that is known. */
    valuesOf(field) {
      const read = getter(field);
      const isOwn = staged && written && !made.has(pathOf(field)[0]);
      return (rows ?? []).map((row) => (isOwn && read(written[row[rowKey]] ?? row)) || read(row));
    },
  };
}

/**
 * Each unit gets its `parts` (a model with its sets), the `sets` of its main part with only the items that have a
 * place, its `channels` by name, its `data`, and the units that are `layered` with it.
 */
export function unitsOf(chart, scene, request) {
  const byName = Map.groupBy(scene.sets, (set) => set.name);
  const units = chart.units.filter(({ models }) => models.length > 0);
  for (const unit of units) {
    const stated = unit.view.node.mark;
    const names = unit.models.map((model) => model.getName("marks"));
    unit.parts = unit.models.map((model, m) => {
      const sets = byName.get(names[m]) ?? [];
      for (const set of sets)
        Object.assign(set, { unit, placed: set.items.filter((item) => isPlaced(item, model)) });
      return { model, sets };
    });
    Object.assign(unit, newRecord(), unit.parts[0], {
      isComposite: ["boxplot", "errorbar", "errorband"].includes(stated.type ?? stated),
      isUnknown:
        names.some((name) => chart.loaded.unknown.has(name)) ||
        !lineageOf(unit.view).some(({ node }) => node.data),
      isSample: names.some((name) => chart.loaded.sample.has(name)),
    });
    unit.type = unit.isComposite ? (stated.type ?? stated) : unit.model.mark;
    unit.items = unit.sets.flatMap((set) => set.placed);
    unit.data = rowsOf(unit, chart, request);
    unit.channels = channelsOf(unit);
  }
  const outermostLayer = (model) => (model.parent?.type === "layer" ? outermostLayer(model.parent) : model);
  for (const layered of Map.groupBy(units, ({ model }) => outermostLayer(model)).values()) {
    for (const unit of layered)
      Object.assign(unit, { layered, isInOnlyView: layered.length === units.length });
  }
  return units;
}
