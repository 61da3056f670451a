// What is really stacked.

import { getter } from "../spec.js";
import { isColour } from "./palette.js";
import { keepingRows, testForNumber } from "./patches.js";
import { axesOf, endOf } from "./position.js";
import { note, quoted } from "./record.js";
import { isDiscrete } from "./units.js";

/** How to set the parts of a stack side by side, in the order of their legend. */
function offsetFor(unit) {
  const { along } = axesOf(unit);
  const colour = Object.values(unit.channels).find(({ name }) => isColour(name));
  if (
    unit.type !== "bar" ||
    !isDiscrete(along?.scale) ||
    !isDiscrete(colour?.scale) ||
    colour.scale.domain().length > 8
  )
    return undefined;
  const { field, type, timeUnit, bin, sort, scale } = colour.owner.outline.encoding?.[colour.name] ?? {};
  if (field === undefined || bin || /^-?[xy]$/.test(sort) || unit.model.stack.offset !== "zero")
    return undefined;
  return {
    [`${along.name}Offset`]: {
      field,
      type,
      timeUnit,
      sort: Array.isArray(scale?.domain) ? scale.domain : sort,
    },
  };
}

/** A part that is called a total, and is as large as all the others. */
function measureTotal({ unit, of }) {
  const colour = Object.values(unit.channels).find(({ name }) => isColour(name));
  const totals = colour
    ? unit.items.filter((item) => /^(grand )?total|^(all|overall|sum)$/i.test(colour.of(item)))
    : [];
  const sum = (items) => items.reduce((so, item) => so + Number(of(item)), 0);
  if (
    totals.length > 0 &&
    Math.abs(sum(totals) / sum(unit.items) - 0.5) < 0.02 &&
    colour.scale?.domain().length > 2
  )
    note(colour, { total_as_part: true }, {}, { example: quoted(colour.of(totals[0])) });
}

/** Text is not stacked unless it is told to be, so it stands at its own value and not on its part. */
function measureLabels(label, stacked) {
  if (
    label?.unit.type !== "text" ||
    label.unit.model.stack ||
    label.definition.field !== stacked.definition.field
  )
    return;
  const isForEachPart = label.unit.items.length === stacked.unit.items.length;
  const isInTheHub = label.name === "theta" && label.unit.items.every((item) => !item.radius);
  if (isForEachPart && !isInTheHub && label.scaleName === stacked.scaleName)
    note(label.unit, { off_stack: true });
}

/** Means of several columns of the same rows add up to the mean of their sum, if the author asks for that. */
function addsColumns({ unit, definition: { aggregate, field, stack } }) {
  const foldsIt = (step) => step.fold && (step.as?.[1] ?? "value") === field;
  return aggregate === "mean" && Boolean(stack) && unit.data.transforms.some(foldsIt);
}

/** A sum of no values is no number, and nor is the place of any part that Vega stacks on it. */
function measureBreaks(channel) {
  const { unit, of } = channel;
  const end = endOf(channel);
  const parts = unit.sets.flatMap(({ items }) => items).filter((item) => Number(of(item)));
  const lost = parts.filter((item) => Number.isNaN(end(item))).length;
  if (lost > 0 && !channel.facts.unread)
    note(channel, { lost_parts: lost }, { parts: parts.length, reread: keepingRows(channel, testForNumber) });
}

export function measureStack(unit) {
  const { stack } = unit.model;
  const channel = unit.channels[stack?.fieldChannel];
  if (!channel || unit.isComposite) return;
  measureBreaks(channel);
  const keys = [...stack.groupbyFields].map(getter);
  const depths = new Map();
  let depth = 0;
  for (const set of unit.sets) {
    if (!depths.has(set.panel)) depths.set(set.panel, new Map());
    const counts = depths.get(set.panel);
    for (const item of set.placed.filter(channel.of)) {
      const key = `${channel.of(item) > 0} ${keys.map((read) => read(item.datum)?.valueOf())}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      depth = Math.max(depth, counts.get(key));
    }
  }
  note(channel, { stack_depth: depth }, { offset: offsetFor(unit) });
  if (depth < 2) return;
  if (addsColumns(channel)) note(channel, { adds_columns: true });
  measureTotal(channel);
  for (const other of unit.layered) measureLabels(other.channels[channel.name], channel);
}
