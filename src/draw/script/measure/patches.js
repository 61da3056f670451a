// Merge patches that cure the misreading of a field, with regard for the other uses that a view has for it.

import { isObject } from "vega";
import { isChannel } from "../../../../node_modules/vega-lite/src/channel.ts";
import { datumOf, kindOf, lineageOf, pathOf, plainName, valuesOf } from "../spec.js";
import { isTime } from "./units.js";

const isAmount = ({ type, bin, aggregate }) => type === "quantitative" || Boolean(bin || aggregate);

/** The objects in `json`, apart from data and the views of other data. Each has the `key` that it serves. */
function partsOf(json, { unit }, key) {
  const isForeign = (part) => part.data && !lineageOf(unit.view).some(({ outline }) => outline === part);
  return Object.entries(json)
    .filter(([name, part]) => isObject(part) && !/^(data|datasets|usermeta)$/.test(name) && !isForeign(part))
    .map(([name, part]) => ({ name, part, key: Array.isArray(json) || name === "condition" ? key : name }));
}

/** Whether `test(use, key)` holds for any object that names a channel's field. */
const hasUse = (json, channel, test, key) =>
  (json.field === channel.definition.field && test(json, key)) ||
  partsOf(json, channel, key).some((inner) => hasUse(inner.part, channel, test, inner.key));

/**
 * Merges `change(use, key)` into each object that names a channel's field. Gives the `whole` result and the
 * `patch` that makes it, or nothing if nothing changes.
 */
function changed(json, channel, change, key) {
  const patch = { ...(json.field === channel.definition.field && change(json, key)) };
  const whole = Object.assign(Array.isArray(json) ? [] : {}, json, patch);
  for (const inner of partsOf(json, channel, key)) {
    const result = changed(inner.part, channel, change, inner.key);
    if (result) [whole[inner.name], patch[inner.name]] = [result.whole, result.patch];
  }
  if (Object.keys(patch).length === 0) return undefined;
  return { whole, patch: Array.isArray(json) ? whole : patch };
}

const expressionsOn = (json, field) =>
  ["calculate", "filter", "test", "expr", "and", "or", "not"]
    .flatMap((key) => valuesOf(json, key).flat())
    .filter((text) => typeof text === "string" && text.includes(pathOf(field)[0]));

const titled = (use, key) => (isChannel(key) && !("title" in use) ? { title: pathOf(use.field)[0] } : {});

/**
 * Reads a field anew. If a label or a test relies on it as it is written, the result gets a name of its own.
 * Undefined for a nested field, or if `keeps` would leave out rows that count elsewhere.
 */
export function rereading(channel, expression, { changesUnit = false, keeps = undefined } = {}) {
  const { definition, owner } = channel;
  const [column, ...inner] = pathOf(definition.field);
  if (inner.length > 0 || (keeps && !mayDropRows(channel))) return undefined;
  const { transform = [], data, ...view } = owner.outline;
  const [isAlike, kind] = isTime(definition) ? [isTime, "date"] : [isAmount, "number"];
  const wantsIt = (use, key) => [channel.name, `${channel.name}2`, "sort"].includes(key) || isAlike(use);
  const isReliedOn =
    hasUse(view, channel, (use, key) => !wantsIt(use, key) && (isChannel(key) || changesUnit)) ||
    (changesUnit && expressionsOn(view, definition.field).length > 0);
  const as = isReliedOn ? `${plainName(column)} as ${kind}` : column;
  const steps = [...transform, { calculate: expression(datumOf(column)), as }];
  if (keeps) steps.push({ filter: keeps(datumOf(as)) });
  if (!isReliedOn) return { transform: steps };
  const renamed = (use, key) => wantsIt(use, key) && { field: as, ...titled(use, key) };
  return { transform: steps, ...changed(view, channel, renamed)?.patch };
}

/** Whether the rows that lack a channel's value count towards nothing else that the view shows. */
function mayDropRows({ definition, owner, unit }) {
  const encodings = lineageOf(unit.view).map(({ outline }) => [outline.encoding, outline.facet]);
  const summarisesMore = (json) =>
    isObject(json) &&
    (((json.aggregate || json.op) &&
      (json.field !== definition.field || /^(count|missing|distinct)$/.test(json.aggregate ?? json.op))) ||
      Object.values(json).some(summarisesMore));
  return owner === unit.view && !summarisesMore(encodings);
}

/** Leaves out the rows that fail a test of a channel's value. Undefined if that would change anything else. */
export function keepingRows(channel, keeps) {
  const [column, ...inner] = pathOf(channel.definition.field);
  if (inner.length > 0 || !mayDropRows(channel)) return undefined;
  return { transform: [...(channel.owner.outline.transform ?? []), { filter: keeps(datumOf(column)) }] };
}

export const testForNumber = (value) => `isFinite(toNumber(${value}))`;

function inZone(timeUnit, isUtc) {
  if (typeof timeUnit === "string") return `${isUtc ? "utc" : ""}${timeUnit.replace("utc", "")}`;
  return { ...timeUnit, unit: timeUnit.unit?.replace("utc", ""), utc: isUtc };
}

/**
 * Groups a date by UTC, or by the viewer's clock, wherever a view uses it: a day of one zone in a month of the
 * other would be a month out. Gives the `zone_view` to merge it into, or nothing if some use cannot follow.
 */
export function rezoning(channel, isUtc) {
  const { definition, owner, unit } = channel;
  const moved = (use, key) => {
    if (JSON.stringify(use.timeUnit)?.includes("binned")) return undefined;
    // The scale of an error band or a box plot does not follow its time unit.
    const needsScale = isUtc && unit.isComposite && key === channel.name && channel.scale?.type === "time";
    const scale = needsScale && { scale: { ...use.scale, type: "utc" } };
    if (use.timeUnit) return { timeUnit: inZone(use.timeUnit, isUtc), ...scale };
    const isWritten = /^(tooltip|text)$/.test(key) && use.type === "temporal" && !use.aggregate;
    return isWritten && isUtc && { timeUnit: "utcyearmonthdate", ...titled(use, key) };
  };
  const reaches = ({ outline }) =>
    outline === owner.outline ||
    kindOf(outline) === "layer" ||
    hasUse([outline.transform, outline.facet], channel, moved);
  const view = lineageOf(unit.view).findLast(reaches);
  const clock = isUtc ? /\b(year|quarter|month|week|date|day|dayofyear|timeFormat)\(/ : /\butc\w+\(/;
  // Vega-Lite's predicates go by the viewer's clock, whatever their unit says.
  const isPredicate = (use, key) => /^(filter|test|and|or|not)$/.test(key) && use.timeUnit;
  if (isUtc && hasUse(view.outline, channel, isPredicate)) return {};
  const around = lineageOf(view.parent).map(({ outline }) => outline.transform);
  if (expressionsOn([view.outline, around], definition.field).some((text) => clock.test(text))) return {};
  return { zone_view: view.place, rezoned: changed(view.outline, channel, moved)?.patch };
}
