// Numbers that are drawn or written as something that they are not.

import { keepingRows } from "./patches.js";
import { note, rounded } from "./record.js";
import { isContinuous } from "./units.js";

/** Vega keeps an empty cell of a CSV file as a text, which a scale takes for zero. */
function measureBlanks(channel, values) {
  const blanks = values.filter((value) => typeof value === "string" && !value.trim()).length;
  // A gap at each would leave no line at all where every other value is missing.
  const testForText = (value) => `trim('' + ${value}) !== ''`;
  // In a bar or a stack, zero and nothing look alike.
  if (blanks > 0 && !/^(bar|arc)$/.test(channel.unit.type))
    note(channel, { blanks }, { marks: values.length, reread: keepingRows(channel, testForText) });
}

function measureSentinels(channel, values) {
  const isSentinel = (value) => /^(-99|-?999+)(\.9+)?$/.test(value) && value !== 999;
  const numbers = values.map(Number);
  const odd = numbers.filter((number) => Math.abs(number) >= 99 && isSentinel(number));
  if (odd.length === 0 || odd.length === numbers.length) return;
  const reach = numbers.reduce(
    (most, number) => (odd.includes(number) ? most : Math.max(most, Math.abs(number))),
    0,
  );
  if (2 * reach < Math.abs(odd[0])) note(channel, { sentinels: odd.length }, {}, { example: String(odd[0]) });
}

function measureLabels(channel) {
  const { definition, labels = [] } = channel;
  const isOfYears =
    /(^|[^a-z])(year|yr)s?$/i.test(definition.field) &&
    labels.every((label) => /^[12],\d{3}(\.\d+)?$/.test(label));
  if (labels.length > 1 && isOfYears && !/^(sum|count)$/.test(definition.aggregate))
    note(channel, { mislabelled: "years" }, {}, { example: labels[0] });
  // Shares that are in percent already, and so end near 100, are multiplied by 100 again.
  const highest = channel.scale.domain().at(-1);
  if (/%$/.test(labels.at(-1)) && highest > 10 && highest <= 100 && /\d,?\d00(\.0+)?%$/.test(labels.at(-1)))
    note(channel, { mislabelled: "percent" }, {}, { example: labels.at(-1) });
}

export function measureNumbers(channel) {
  const { unit, name, definition, of } = channel;
  if (definition.type !== "quantitative" || definition.bin || !of || unit.isComposite) return;
  if (name === "latitude" && unit.model.specifiedProjection?.type !== "identity") {
    const furthest = unit.sets.flatMap(({ items }) => items.map(of)).find((value) => Math.abs(value) > 90);
    if (furthest !== undefined) note(channel, { past_the_pole: true }, {}, { example: rounded(furthest) });
  }
  if (!/^[xy]$/.test(name) || !isContinuous(channel.scale)) return;
  if (channel.isFirst) measureLabels(channel);
  if (definition.aggregate) return;
  const values = unit.items.map(of);
  measureBlanks(channel, values);
  measureSentinels(channel, values);
}
