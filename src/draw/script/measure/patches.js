// Merge patches that cure the misreading of a field, with regard for the other uses that a view has for it.

import { isObject } from "vega";
import { isChannel } from "../../../../node_modules/vega-lite/src/channel.ts";
import { fieldFor, kindOf, lineageOf, pathOf, valuesOf } from "../spec.js";

const isTime = ({ type, timeUnit }) => type === "temporal" || Boolean(timeUnit);
const isAmount = ({ type, bin, aggregate }) => type === "quantitative" || Boolean(bin || aggregate);

/**
 * Merges `change(use, key)` into each object that names a channel's field, apart from those in views of other data.
 * Gives the `whole` result and the `patch` that makes it, or nothing if nothing changes.
 */
function changed(json, channel, change, key = undefined) {
  const own = lineageOf(channel.unit.view).map(({ outline }) => outline);
  if (!isObject(json) || /^(data|datasets|usermeta)$/.test(key) || (json.data && !own.includes(json)))
    return undefined;
  const patch = { ...(json.field === channel.definition.field && change(json, key)) };
  const whole = Object.assign(Array.isArray(json) ? [] : {}, json, patch);
  for (const [name, value] of Object.entries(json)) {
    const inner = changed(value, channel, change, Array.isArray(json) || name === "condition" ? key : name);
    if (inner) [whole[name], patch[name]] = [inner.whole, inner.patch];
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
 * Undefined for a nested field.
 */
export function rereading(channel, expression, { changesUnit = false, keeps = undefined } = {}) {
  const { definition, owner } = channel;
  const [column, ...inner] = pathOf(definition.field);
  if (inner.length > 0) return undefined;
  const { transform = [], ...rest } = owner.outline;
  const view = { ...rest, data: undefined };
  const [isAlike, kind] = isTime(definition) ? [isTime, "date"] : [isAmount, "number"];
  const wantsIt = (use, key) => [channel.name, `${channel.name}2`, "sort"].includes(key) || isAlike(use);
  const reliesOnIt = (use, key) => !wantsIt(use, key) && (isChannel(key) || changesUnit) && { relies: true };
  const isReliedOn =
    changed(view, channel, reliesOnIt) || (changesUnit && expressionsOn(view, definition.field).length > 0);
  const as = isReliedOn ? `${column.replace(/[^\p{L}\d ]/gu, "_")} as ${kind}` : column;
  const renamed = (use, key) =>
    isReliedOn && wantsIt(use, key) && { field: fieldFor(as), ...titled(use, key) };
  const steps = [{ calculate: expression(`datum[${JSON.stringify(column)}]`), as }];
  if (keeps) steps.push({ filter: keeps(`datum[${JSON.stringify(as)}]`) });
  return { transform: [...transform, ...steps], ...changed(view, channel, renamed)?.patch };
}

/** Whether the rows that lack a channel's value count towards nothing else that the view shows. */
export function mayDropRows({ definition, owner, unit }) {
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
  const filter = keeps(`datum[${JSON.stringify(column)}]`);
  return { transform: [...(channel.owner.outline.transform ?? []), { filter }] };
}

export const isNumber = (value) => `isFinite(toNumber(${value}))`;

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
    changed([outline.transform, outline.facet], channel, moved);
  const view = lineageOf(unit.view).findLast(reaches);
  const clock = isUtc ? /\b(year|quarter|month|week|date|day|dayofyear|timeFormat)\(/ : /\butc\w+\(/;
  // Vega-Lite's predicates go by the viewer's clock, whatever their unit says.
  const isPredicate = (use, key) => /^(filter|test|and|or|not)$/.test(key) && use.timeUnit && { found: true };
  if (isUtc && changed(view.outline, channel, isPredicate)) return {};
  const around = lineageOf(view.parent).map(({ outline }) => outline.transform);
  if (expressionsOn([view.outline, around], definition.field).some((text) => clock.test(text))) return {};
  return { zone_view: view.place, rezoned: changed(view.outline, channel, moved)?.patch };
}
