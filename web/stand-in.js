// Made-up rows for charts whose data is not at hand. The same description always gives the same rows.

function generator(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const seedOf = (text) =>
  [...String(text)].reduce((seed, letter) => (seed * 31 + letter.codePointAt(0)) >>> 0, 7);
const letters = (index) =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function column({ name, type, unique, min, max }, rows) {
  const draw = generator(seedOf(name));
  const count = Math.max(1, Math.min(unique ?? (type === "number" ? rows : 6), rows));
  const [low, high] = [typeof min === "number" ? min : 1, typeof max === "number" ? max : 100];
  const kinds = {
    number: () => Number((low + (high - low) * ((draw() + draw()) / 2)).toPrecision(4)),
    datetime: (index) => new Date(Date.UTC(2030, 0, 1 + 7 * index)).toISOString(),
    boolean: (index) => index % 2 === 0,
  };
  const values = Array.from({ length: count }, (_, index) => (kinds[type] ?? letters)(index));
  return Array.from({ length: rows }, (_, row) => values[row < count ? row : Math.floor(draw() * count)]);
}

/** Rows with the number, types, ranges and distinct values that a chart's facts state. */
export function standInRows({ number_rows: stated, field = [], view = [] }) {
  const rows = Math.max(1, Math.min(stated ?? 40, 500));
  const columns = [field, ...view.map((one) => one.field ?? [])]
    .flat()
    .map((one) => [one.name, column(one, rows)]);
  return Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(columns.map(([name, values]) => [name, values[row]])),
  );
}

function* objectsIn(node) {
  if (node === null || typeof node !== "object") return;
  yield node;
  for (const [key, inner] of Object.entries(node)) if (key !== "data") yield* objectsIn(inner);
}

/** The stretches that a Gosling spec opens on. Without one it shows the whole genome. */
function stretchesOf(parts) {
  const domains = parts.filter((part) => part.chromosome || part.interval);
  const genome = Array.from({ length: 22 }, (_, n) => [`chr${n + 1}`, 0, 2e8 - n * 7.4e6, 4]);
  return [
    ...genome,
    ...domains.map(({ chromosome = "chr1", interval = [0, 1.3e8] }) => [chromosome, ...interval, 40]),
  ];
}

function genomicRows(spec) {
  const parts = [...objectsIn(spec)];
  const channels = parts.flatMap((part) =>
    Object.entries(part).filter(([, channel]) => channel?.field && channel.type),
  );
  const filters = parts.filter((part) => part.type === "filter" && !part.not && (part.oneOf || part.include));
  const draw = generator(1);
  const pick = (values) => values[Math.floor(draw() * values.length)];
  const rows = stretchesOf(parts).flatMap(([chromosome, start, end, count]) =>
    Array.from({ length: count }, (_, n) => {
      const step = (end - start) / count;
      const [here, there] = [start + n * step, start + Math.floor(draw() * count) * step];
      const places = {
        x: here,
        xe: here + 0.9 * step,
        y: there,
        ye: there + step,
        x1: there,
        x1e: there + step,
      };
      const row = { " chromosome": chromosome };
      for (const [name, { field, type, domain }] of channels) {
        if (type === "genomic") row[field] ??= Math.round(places[name] ?? there);
        else if (type === "quantitative")
          row[field] ??= Math.round(35 + 25 * Math.sin(n / 3 + seedOf(field)) + 25 * draw());
        else if (Array.isArray(domain)) row[field] = pick(domain);
        else row[field] ??= pick(["A", "B", "C"]);
      }
      for (const { field } of filters) {
        const wanted = filters
          .filter((one) => one.field === field)
          .flatMap((one) => one.oneOf ?? one.include);
        if (row[field] === undefined || draw() < 0.15) row[field] = pick(wanted);
      }
      return row;
    }),
  );
  const genomicFields = [
    ...new Set(channels.filter(([, { type }]) => type === "genomic").map(([, { field }]) => field)),
  ];
  return { type: "json", chromosomeField: " chromosome", genomicFields, values: rows };
}

/** A Gosling spec with made-up rows in place of all data that it would fetch, or null if it fetches none. */
export function withStandInTracks(original) {
  const spec = structuredClone(original);
  const remote = [...objectsIn(spec)].filter((part) => part.data && part.data.type !== "json");
  if (remote.length === 0) return null;
  const data = genomicRows(spec);
  for (const part of remote) part.data = data;
  // The made-up rows already have the fields that the other transforms would work out.
  for (const part of objectsIn(spec)) {
    if (Array.isArray(part.dataTransform))
      part.dataTransform = part.dataTransform.filter(
        ({ type, oneOf, include }) => type === "filter" && (oneOf || include),
      );
  }
  return spec;
}
