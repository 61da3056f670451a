// The order of categories.

import { axesOf } from "./position.js";
import { distinct, isFilled, note, someOf } from "./record.js";
import { isDiscrete } from "./units.js";

const mostSorted = 200; // a longer list under `sort` is too deep an expression for Vega

export const isRising = (values) => values.every((value, i) => i === 0 || values[i - 1] <= value);

/** The categories as they are drawn, if they are texts in alphabetical order that nobody asked for. */
function alphabeticalLabels({ name, unit, definition, scale }) {
  const { sort, timeUnit, bin, field } = definition;
  if (timeUnit || bin || field === undefined || Array.isArray(sort) || definition.scale?.domain)
    return undefined;
  const isPanel = /^(row|column|facet)$/.test(name) && sort === undefined;
  const labels = isPanel
    ? distinct(unit.data.valuesOf(field)).sort()
    : isDiscrete(scale)
      ? scale.domain()
      : [];
  const texts = labels.filter(isFilled);
  const isText = texts.length > 2 && texts.every((label) => typeof label === "string");
  return isText && isRising(texts) ? texts : undefined;
}

function measureBars(channel, labels) {
  const { unit, definition } = channel;
  const { value, along } = axesOf(unit);
  const { encoding, stack } = unit.model;
  const isSimple =
    !encoding.x2 &&
    !encoding.y2 &&
    !encoding[`${channel.name}Offset`] &&
    (stack?.offset ?? "zero") === "zero";
  if (unit.type !== "bar" || along !== channel || value?.definition.type !== "quantitative" || !isSimple)
    return;
  // Codes such as A, B, C or Q1, Q2 are in an order already. Panels and other views look categories up alike.
  const areCodes =
    2 * labels.filter((label) => label.length === 1 || /\d/.test(label)).length > labels.length;
  const hasPanels = ["row", "column", "facet"].some((name) => unit.channels[name]);
  if (
    definition.type !== "nominal" ||
    (typeof definition.sort === "string" && /ending$/.test(definition.sort)) ||
    areCodes ||
    hasPanels
  )
    return;
  const totals = new Map(labels.map((label) => [label, 0]));
  for (const item of unit.items)
    totals.set(channel.of(item), totals.get(channel.of(item)) + Number(value.of(item)));
  const lengths = labels.map((label) => totals.get(label));
  if (isRising(lengths) || isRising(lengths.toReversed())) return;
  // Vega-Lite cannot sort by an argmax or argmin, and scrambles the bars if asked to.
  const maySort = typeof value.definition.aggregate !== "object";
  note(channel, { unsorted_bars: labels.length }, { by_length: maySort ? `-${value.name}` : undefined });
}

export function measureOrder(channel) {
  if (!channel.hasGuide && !/^(row|column|facet)$/.test(channel.name)) return;
  const labels = alphabeticalLabels(channel);
  if (!labels || channel.facts.as_categories) return;
  const natural = JSON.parse(host.order(channel.definition.field, JSON.stringify(labels)));
  if (!natural) {
    measureBars(channel, labels);
  } else if (natural.some((label, i) => label !== labels[i])) {
    // Stated colours go by position, so another order would hand them to other categories.
    const maySort = natural.length <= mostSorted && !channel.definition.scale?.range;
    const quotes = {
      drawn_order: someOf(labels),
      own_order: someOf(natural),
      sorted: maySort ? natural : undefined,
    };
    note(channel, { alphabetical: true }, {}, quotes);
  }
}
