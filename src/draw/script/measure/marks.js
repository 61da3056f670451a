// What the marks of one unit look like together.

import { getter, valuesOf } from "../spec.js";
import { colourOf } from "./colour.js";
import { isColour } from "./palette.js";
import { distinct, isFilled, note, percent, quoted, spread } from "./record.js";
import { isShown } from "./scene.js";
import { isPath } from "./units.js";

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
      unit.data.valuesOf(field).every((value) => !isFilled(value) || Number.isNaN(value));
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

/** One point for each spot, if all spots have equally many. Then the copies hide no difference in density. */
function withoutEvenCopies(items) {
  const copies = items.filter(({ x, y }) => x === items[0].x && y === items[0].y).length;
  if (copies < 2 || copies === items.length || items.length % copies !== 0) return items;
  const spots = [...Map.groupBy(items, ({ x, y }) => `${x} ${y}`).values()];
  const isEven = (spot) =>
    spot.length === copies &&
    spot.every(({ fill, stroke }) => fill === spot[0].fill && stroke === spot[0].stroke);
  return spots.every(isEven) ? spots.map(([first]) => first) : items;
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
    const items = withoutEvenCopies(
      set.placed.filter((item) => isShown(item) && (isPaint(item.fill) || isPaint(item.stroke))),
    );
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
