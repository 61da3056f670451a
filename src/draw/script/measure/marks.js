// What the marks of one unit look like together.

import { fieldFor, getter, valuesOf } from "../spec.js";
import { colourOf } from "./colour.js";
import { isColour } from "./palette.js";
import { axesOf } from "./position.js";
import { distinct, note, percent, quoted, spread } from "./record.js";
import { isShown } from "./scene.js";
import { isDiscrete, isPath } from "./units.js";

/** Whether what is drawn waits on something that the reader selects or sets. */
function waitsForReader({ data }, parameters) {
  const text = JSON.stringify(data.transforms);
  return (
    /"(param|selection)":/.test(text) || (text.match(/[\w$]+/g) ?? []).some((word) => parameters.has(word))
  );
}

/** A value that a filter asks for, and that the data has in another case or with other blanks. */
function nearMissOf({ data }) {
  const fold = (text) => String(text).trim().toLowerCase();
  for (const { field, equal } of valuesOf(data.transforms, "filter").filter(
    (one) => typeof one?.equal === "string",
  )) {
    const values = (data.written ?? []).map(getter(field));
    const near = !values.includes(equal) && values.find((value) => fold(value) === fold(equal));
    if (near) return { asked: quoted(equal), written: quoted(near) };
  }
  return {};
}

export function measureCount(unit, parameters) {
  const inLines = (set) => (isPath(set) && set.placed.length < 2 ? 0 : set.placed.length);
  const drawn = unit.parts.flatMap(({ sets }) => sets).reduce((sum, set) => sum + inLines(set), 0);
  note(unit, { drawn, sampled: unit.isSample });
  const { rows, written } = unit.data;
  if (drawn > 0) return;
  if (waitsForReader(unit, parameters) || (written?.length === 0 && !rows?.length)) {
    note(unit, { waits: true });
  } else if (unit.items.length > 0) {
    note(unit, {}, { lone_points: unit.items.length });
  } else if (rows?.length === 0) {
    note(unit, {}, { filtered_rows: written?.length }, nearMissOf(unit));
  } else {
    const isEmpty = ({ definition: { field }, scaleName }) =>
      scaleName &&
      field !== undefined &&
      unit.data.valuesOf(field).every((value) => value === null || value === "" || Number.isNaN(value));
    const empty = Object.values(unit.channels).find(isEmpty);
    note(unit, {}, { rows: rows?.length, empty_field: empty && quoted(empty.definition.field) });
  }
}

export function measureStyle(unit) {
  const [item] = unit.items;
  if (!item) return;
  const colour = colourOf(item.fill) ?? colourOf(item.stroke);
  if (colour && !Object.keys(unit.channels).some(isColour)) note(unit, { colour: colour.formatHex() });
  if (!unit.channels.opacity) note(unit, { opacity_percent: percent(item.opacity ?? 1, 1) });
}

/** The share of points that add nothing to the picture, because the spot that they fall on is opaque already. */
export function measureOverplotting(unit) {
  const { x, y, longitude, latitude } = unit.channels;
  const [across, down] = [x ?? longitude, y ?? latitude].map((channel) => channel?.definition.field);
  if (unit.sets[0]?.type !== "symbol" || unit.isComposite || !across || !down || across === down) return;
  const ringCover = 0.4; // a hollow point's ink, as a share of its disc
  const paints = new Map();
  const isPaint = (paint) => paints.get(paint) ?? paints.set(paint, Boolean(colourOf(paint))).get(paint);
  let [shown, hidden] = [0, 0];
  for (const set of unit.sets) {
    const items = set.placed.filter((item) => isShown(item) && (isPaint(item.fill) || isPaint(item.stroke)));
    const sizes = spread(items, 101)
      .map((item) => item.size ?? 64)
      .sort((a, b) => a - b);
    const side = Math.max(1, Math.sqrt(sizes[sizes.length >> 1]) * 0.7); // points in one cell mostly overlap
    const light = new Map(); // how much of the backdrop still shows through each cell
    for (const item of items) {
      const cell = Math.round(item.x / side) * 65536 + Math.round(item.y / side);
      const left = light.get(cell) ?? 1;
      if (left < 0.1) ++hidden;
      light.set(
        cell,
        left * (1 - (item.opacity ?? 1) * (isPaint(item.fill) ? (item.fillOpacity ?? 1) : ringCover)),
      );
    }
    shown += items.length;
  }
  const mayFade = !unit.model.encoding.opacity && !Object.keys(unit.channels).some(isColour);
  note(
    unit,
    { hidden_percent: percent(hidden, shown) },
    { encoding: mayFade ? `${unit.view.place}/encoding` : undefined },
  );
}

/** The column with the fewest values that gives each series one value at each position. */
function seriesField(unit, position) {
  const candidates = Object.keys(unit.items[0].datum).filter(
    (name) => unit.data.written?.[0] && name in unit.data.written[0],
  );
  const shown = new Set(Object.values(unit.channels).map(({ definition }) => definition.field));
  const separates = (name) =>
    unit.sets.every(
      ({ placed }) =>
        distinct(placed.map((item) => `${item[position]} ${item.datum[name]}`)).length === placed.length,
    );
  return candidates
    .map((name) => ({ name, count: distinct(unit.items.map((item) => item.datum[name])).length }))
    .filter(({ name, count }) => !shown.has(fieldFor(name)) && 2 * count <= unit.items.length)
    .sort((a, b) => a.count - b.count)
    .find(({ name }) => separates(name));
}

export function measureSawtooth(unit) {
  const { value, along } = axesOf(unit);
  const { encoding, markDef } = unit.model;
  if (
    !unit.sets.some(isPath) ||
    !value ||
    !along ||
    encoding.order ||
    markDef.order === false ||
    along.definition.sort === null
  )
    return;
  let [positions, repeated, turns] = [0, 0, 0];
  for (const { placed } of unit.sets) {
    let [rise, isRepeated] = [0, false];
    for (const [i, item] of placed.entries()) {
      const before = placed[i - 1];
      const step = before ? Math.sign(item[value.name] - before[value.name]) : 0;
      if (before?.[along.name] !== item[along.name]) {
        ++positions;
        isRepeated = false;
      } else if (step && !isRepeated) {
        ++repeated;
        isRepeated = true;
      }
      if (step * rise < 0) ++turns; // steps that only go one way are a staircase
      rise = step || rise;
    }
  }
  if (turns < 2 || repeated < 2) return;
  const series = seriesField(unit, along.name);
  const mayColour = series?.count <= 10 && !Object.keys(encoding).some(isColour) && unit.type !== "area";
  note(
    unit,
    { repeated_percent: percent(repeated, positions) },
    { repeated, positions, axis: along.name, encoding: `${unit.view.place}/encoding` },
    { series: series && quoted(series.name), series_field: mayColour ? fieldFor(series.name) : undefined },
  );
}

/** Where a line is at each of some rising positions. Undefined where it does not reach. */
function heightsAt(stops, points) {
  points.sort((a, b) => a[0] - b[0]);
  let next = 1;
  return stops.map((stop) => {
    while (next < points.length - 1 && points[next][0] < stop) ++next;
    const [[x1, y1], [x2, y2]] = [points[next - 1], points[next]];
    return stop < x1 || stop > x2 ? undefined : y1 + ((y2 - y1) * (stop - x1)) / (x2 - x1 || 1);
  });
}

/** How many lines of one panel the reader must follow by their colour, and how often they cross. */
export function measureSpaghetti(unit) {
  const { value, along } = axesOf(unit);
  const colour = Object.values(unit.channels).find(({ name }) => isColour(name));
  const { opacity, size, strokeWidth } = unit.model.encoding;
  const highlights = colour?.isConditional || [opacity, size, strokeWidth].some((one) => one?.condition);
  if (
    unit.type !== "line" ||
    !value ||
    !along?.scale ||
    !isDiscrete(colour?.scale) ||
    colour.definition.type !== "nominal" ||
    highlights
  )
    return;
  const lines = unit.sets.filter(({ placed }) => placed.length > 1 && (placed[0].opacity ?? 1) >= 0.5);
  const [fullest = []] = [...Map.groupBy(lines, (set) => set.panel).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [from, to] = along.scale.range();
  const stops = Array.from({ length: 41 }, (_, i) => Math.min(from, to) + (Math.abs(to - from) * i) / 40);
  const courses = spread(fullest, 30).map(({ placed }) =>
    heightsAt(
      stops,
      placed.map((item) => [item[along.name], item[value.name]]),
    ),
  );
  let crossings = 0;
  for (const [c, course] of courses.entries()) {
    for (const other of courses.slice(0, c)) {
      if (course.some((height, i) => height < other[i]) && course.some((height, i) => height > other[i]))
        ++crossings;
    }
  }
  note(unit, { lines: distinct(fullest.map(({ placed }) => colour.of(placed[0]))).length, crossings });
}

export function measureSlices(unit) {
  const { theta, radius } = unit.channels;
  if (
    unit.type !== "arc" ||
    theta?.definition.type !== "quantitative" ||
    radius ||
    unit.model.encoding.theta2
  )
    return;
  const slicesIn = ({ placed }) => {
    const drawn = placed.filter((item) => item.endAngle !== item.startAngle);
    return drawn.filter((item, i) => i === 0 || item.stroke || item.fill !== drawn[i - 1].fill).length;
  };
  const colour = Object.values(unit.channels).find(({ name }) => isColour(name));
  const categoriesIn = (set) => (colour ? distinct(set.placed.map(colour.of)).length : slicesIn(set));
  note(unit, { slices: unit.sets.reduce((most, set) => Math.max(most, categoriesIn(set)), 0) });
}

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

export function measureStack(unit) {
  const { stack } = unit.model;
  const channel = unit.channels[stack?.fieldChannel];
  if (!channel || unit.isComposite) return;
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
}
