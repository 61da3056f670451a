// What is drawn as categories, and should not be.

import { distinct, isFilled, note, quoted, rounded } from "./record.js";
import { isDiscrete } from "./units.js";

const isNumber = (label) => String(label).trim() !== "" && Number.isFinite(Number(label));

const labelsOf = ({ scale }) => scale.domain().filter(isFilled);

function lacksLength({ unit, name }) {
  const other = unit.channels[name === "x" ? "y" : "x"];
  if (!/^(bar|line|area)$/.test(unit.type) || !isDiscrete(other?.scale)) return false;
  return name === "y" || !labelsOf(other).every(isNumber);
}

/** Points at many uneven amounts, which categories space evenly. */
function distortsPlaces(channel) {
  const numbers = labelsOf(channel).map(Number);
  const isCode = /(^|[^a-z])(id|code|zip|fips|key|no|number)$|zip|code$/i.test(channel.definition.field);
  const gaps = distinct(numbers.slice(1).map((number, i) => rounded(number - numbers[i])));
  return (
    /^(point|circle|square|tick)$/.test(channel.unit.type) &&
    channel.definition.sort === undefined &&
    !isCode &&
    numbers.length > 30 &&
    gaps.length > 3
  );
}

/** Without a type, Vega-Lite takes any field for nominal. */
function measureUntyped(channel) {
  const { name, owner, definition } = channel;
  const labels = labelsOf(channel);
  const { type, aggregate } = owner.outline.encoding?.[name] ?? {};
  // A misspelt aggregate is the cause, if there is one, and a type would only hide it.
  const isUntyped = !type && definition.type === "nominal" && (!aggregate || /^(null|none)$/.test(aggregate));
  if (
    labels.length > 30 &&
    definition.type === "nominal" &&
    labels.every((label) => /^\d{4}-\d\d-\d\d/.test(label))
  ) {
    const scale = /^[\d-]+$/.test(labels[0]) ? { type: "utc" } : undefined;
    note(channel, { as_categories: "dates" }, { count: labels.length, retyped: { type: "temporal", scale } });
  } else if (isUntyped && labels.every(isNumber) && (lacksLength(channel) || distortsPlaces(channel))) {
    note(channel, { as_categories: "numbers" }, { count: labels.length, retyped: { type: "quantitative" } });
  }
}

/** A line promises that there is something between its points. */
function measureJoined(channel) {
  const { unit, definition, name } = channel;
  const labels = labelsOf(channel);
  const other = unit.channels[name === "x" ? "y" : "x"];
  const isOneLine =
    unit.type === "line" && unit.sets.length === 1 && other?.definition.type === "quantitative";
  if (
    !isOneLine ||
    unit.model.encoding.order ||
    definition.type !== "nominal" ||
    definition.sort !== undefined ||
    definition.timeUnit
  )
    return;
  if (
    labels.length < 3 ||
    labels.some((label) => typeof label !== "string" || label.length < 2 || /\d/.test(label))
  )
    return;
  if (!JSON.parse(host.order(definition.field, JSON.stringify(labels))))
    note(channel, { joined: labels.length });
}

function measureSpellings(channel) {
  const texts = labelsOf(channel).filter((label) => typeof label === "string" && label.trim().length > 2);
  const spellings = Map.groupBy(texts, (text) => text.trim().replace(/\s+/g, " ").toLowerCase());
  const split = [...spellings.values()].filter((some) => some.length > 1);
  if (split.length > 0)
    note(
      channel,
      { split_categories: split.length },
      {},
      { spellings: split[0].slice(0, 2).map(quoted).join(" and ") },
    );
}

export function measureCategories(channel) {
  if (!isDiscrete(channel.scale) || !channel.isFirst || !channel.hasGuide) return;
  measureSpellings(channel);
  if (!/^[xy]$/.test(channel.name)) return;
  measureUntyped(channel);
  measureJoined(channel);
}
