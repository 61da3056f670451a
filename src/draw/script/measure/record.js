// What is seen of the chart, a mark or a channel.

/**
 * `facts` become attributes that rules can test, so their numbers are whole. `figures` are only for sentences
 * and fixes, and `quotes` are those of them that give away values of the data.
 */
export const newRecord = () => ({ facts: {}, figures: {}, quotes: {} });

export function note(record, facts, figures = {}, quotes = {}) {
  Object.assign(record.facts, facts);
  Object.assign(record.figures, figures);
  Object.assign(record.quotes, quotes);
}

export const percent = (part, whole) => Math.round((100 * part) / (whole || 1));

export function quoted(value) {
  const letters = [...String(value)];
  return JSON.stringify(letters.length > 40 ? `${letters.slice(0, 39).join("")}…` : letters.join(""));
}

export const rounded = (number) => Number(Number(number).toPrecision(4));

/** The first few, as in a sentence. */
export const someOf = (values) => values.slice(0, 3).map(quoted).join(", ");

export const isFilled = (value) => (value ?? "") !== "";

export const distinct = (values) => [...new Set(values)];

/** At most `count` items, spread evenly. */
export function spread(items, count) {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}
