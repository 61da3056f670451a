// Lines and areas that cannot be followed.

import { fieldFor } from "../spec.js";
import { isColour } from "./palette.js";
import { axesOf } from "./position.js";
import { distinct, note, percent, quoted, spread } from "./record.js";
import { isDiscrete, isPath } from "./units.js";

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

function stopsOf({ scale }) {
  const [from, to] = scale.range();
  return Array.from({ length: 41 }, (_, i) => Math.min(from, to) + (Math.abs(to - from) * i) / 40);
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
  // Where most lines have one colour, they are the background for the others.
  const byStroke = [...Map.groupBy(fullest, ({ placed }) => placed[0].stroke).values()];
  const isBackground = (sets) =>
    2 * sets.length > fullest.length &&
    sets.some(({ placed }) => colour.of(placed[0]) !== colour.of(sets[0].placed[0]));
  const followed = byStroke.filter((sets) => !isBackground(sets)).flat();
  const stops = stopsOf(along);
  const courses = spread(followed, 30).map(({ placed }) =>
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
  note(unit, { lines: distinct(followed.map(({ placed }) => colour.of(placed[0]))).length, crossings });
}

/** The greatest share of one area's outline that opaque areas, painted after it, cover. */
export function measureCover(unit) {
  const { value, along } = axesOf(unit);
  const { stack, encoding } = unit.model;
  if (unit.type !== "area" || stack || encoding.x2 || encoding.y2 || !value?.scale || !along?.scale) return;
  if (encoding.xOffset || encoding.yOffset) return; // a ridgeline overlaps on purpose
  const areas = unit.sets.filter(({ placed }) => placed.length > 1);
  let covered = 0;
  for (const panel of Map.groupBy(spread(areas, 30), (set) => set.panel).values()) {
    const heights = panel.map(({ placed }) =>
      heightsAt(
        stopsOf(along),
        placed.map((item) => [item[along.name], Number(value.of(item))]),
      ),
    );
    const isOpaque = panel.map(({ placed: [item] }) => (item.opacity ?? 1) * (item.fillOpacity ?? 1) > 0.9);
    for (const [a, own] of heights.entries()) {
      const isUnder = (height, i) =>
        heights.some((other, b) => b > a && isOpaque[b] && other[i] / height > 1);
      covered = Math.max(covered, percent(own.filter(isUnder).length, own.filter(Boolean).length));
    }
  }
  note(unit, { covered_percent: covered });
}
