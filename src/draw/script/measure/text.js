// Whether labels can be read: their size, their contrast, and whether they collide or are cut off.

import { Bounds, fontSize, Marks, textMetrics } from "vega";
import { colourOf, contrast, difference, over } from "./colour.js";
import { distinct, note, quoted, spread } from "./record.js";
import { BoxIndex, isShown } from "./scene.js";

const mostLabels = 3000; // of one set

const wordsOf = (item) => [item.text ?? ""].flat().join(" ").trim();

/** People hide a heading that they do not want by giving it the very colour of the background. */
const isPutAway = (item, set) =>
  ((set.isHeader && !set.unit) || /^(axis|legend)-title$/.test(set.role)) &&
  String(colourOf(item.fill)) === String(set.backdrop);

/** The corners of the ink of a label, which is less than the box of its line. */
function cornersOf(item, set) {
  const box = Marks.text.bound(new Bounds(), item, 1);
  const [size, insetX] = [fontSize(item), Math.min(1, box.width() / 4)];
  const turn = (item.theta ?? 0) - Math.PI / 2;
  const x = (item.x ?? 0) + (item.radius ?? 0) * Math.cos(turn);
  const y = (item.y ?? 0) + (item.radius ?? 0) * Math.sin(turn);
  const angle = ((item.angle ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [left, right, top, bottom] = [
    box.x1 + insetX - x,
    box.x2 - insetX - x,
    box.y1 + 0.1 * size - y,
    box.y2 - 0.2 * size - y,
  ];
  const corner = (dx, dy) => [set.x + x + dx * cos - dy * sin, set.y + y + dx * sin + dy * cos];
  return {
    corners: [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)],
    cos,
    sin,
  };
}

function labelOf(item, set) {
  const { corners, cos, sin } = cornersOf(item, set);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const box = { x1: Math.min(...xs), x2: Math.max(...xs), y1: Math.min(...ys), y2: Math.max(...ys) };
  return { ...box, item, set, corners, cos, sin, words: wordsOf(item) };
}

/** Two rectangles overlap unless the side of one of them parts them. */
function overlap(one, other) {
  const isParted = (x, y) => {
    const [a, b] = [one, other].map(({ corners }) => corners.map((corner) => corner[0] * x + corner[1] * y));
    return Math.max(...a) <= Math.min(...b) || Math.max(...b) <= Math.min(...a);
  };
  return ![one, other].some(({ cos, sin }) => isParted(cos, sin) || isParted(-sin, cos));
}

/** Gives each label the one that it `meets`. A label that is printed twice, or as its own halo, counts once. */
function findCollisions(labels) {
  const index = new BoxIndex();
  for (const label of labels) index.add(label);
  for (const label of labels) {
    const isTwin = (other) =>
      other.words === label.words && Math.abs(other.x1 - label.x1) + Math.abs(other.y1 - label.y1) < 3;
    index.some(label, (other) => {
      if (!isTwin(other) && overlap(label, other)) label.meets = other;
      return label.meets;
    });
  }
}

/** Text this large is seen at a smaller difference, and is faint on purpose. */
const watermarkSize = 48;

function measureContrast(record, labels, painted) {
  let [worst, faint, unseen] = [{ ratio: Infinity }, 0, 0];
  const known = new Map();
  const looked = spread(labels, 300);
  for (const label of looked) {
    const { item, set } = label;
    const backdrop = set.unit
      ? painted?.behind((label.x1 + label.x2) / 2, (label.y1 + label.y2) / 2, set.backdrop)
      : set.backdrop;
    // Text that waits to be selected is meant to be faint.
    const opacity = set.unit?.model.encoding.opacity?.condition
      ? 1
      : (item.opacity ?? 1) * (item.fillOpacity ?? 1);
    if (!backdrop || item.stroke || !colourOf(item.fill)) continue;
    const key = `${item.fill} ${opacity} ${backdrop}`;
    if (!known.has(key)) {
      const ink = over(colourOf(item.fill), opacity, backdrop);
      known.set(key, { ratio: contrast(ink, backdrop), apart: difference(ink, backdrop), ink, backdrop });
    }
    const seen = known.get(key);
    // The label of a zero has no bar to stand on, and is not missed.
    if (seen.apart < 1 && set.unit && /^0([.,]0+)?%?$/.test(label.words)) continue;
    if (item.fontSize >= watermarkSize && seen.apart >= 0.5) continue;
    if (seen.apart < 1) ++unseen;
    if (seen.ratio < worst.ratio) worst = { ...seen, words: label.words };
    faint += seen.ratio < 3 ? 1 : 0;
  }
  if (worst.ratio === Infinity) return;
  const inAll = (count) => Math.round((count * labels.length) / looked.length);
  note(
    record,
    { contrast_tenths: Math.floor(10 * worst.ratio), labels_unseen: inAll(unseen) || undefined },
    {
      contrast: Math.floor(10 * worst.ratio) / 10,
      faint: inAll(faint),
      ink: worst.ink.formatHex(),
      paper: worst.backdrop.formatHex(),
    },
    { faintest: quoted(worst.words) },
  );
}

function measureCuts(record, labels, frame) {
  const fullWidth = ({ item }) =>
    Math.max(...[item.text].flat().map((line) => textMetrics.width({ ...item, limit: 0 }, line)));
  const isOutside = (label) =>
    label.x1 < frame.x1 - 2 || label.x2 > frame.x2 + 2 || label.y1 < frame.y1 - 2 || label.y2 > frame.y2 + 2;
  const cut = labels.filter(
    (label) =>
      (label.item.limit > 0 && fullWidth(label) >= label.item.limit) ||
      (isOutside(label) && !label.set.isClipped),
  );
  if (cut.length === 0) return;
  const needed = Math.ceil(cut.reduce((most, label) => Math.max(most, fullWidth(label)), 0)) + 1;
  const { guide, role } = cut[0].set;
  const mayWiden =
    role.endsWith("-label") &&
    needed <= 400 &&
    (guide?.role === "legend" || /left|right/.test(guide?.orient));
  note(
    record,
    { labels_cut: cut.length },
    { wider: mayWiden ? { [guide.role]: { labelLimit: needed } } : undefined },
    { longest_label: quoted(cut[0].words) },
  );
}

/** `frame` is the picture's edge. Without `painted`, what lies behind a text mark is not known. */
export function measureText(scene, chart, frame, painted) {
  const labels = scene.sets
    .filter(({ type, unit }) => type === "text" && !unit?.isUnknown)
    .flatMap((set) =>
      spread(set.placed ?? set.items, mostLabels)
        .filter(
          (item) =>
            isShown(item) &&
            fontSize(item) > 0 &&
            item.fill &&
            item.fill !== "transparent" &&
            !isPutAway(item, set) &&
            /[\p{L}\d]/u.test(wordsOf(item)),
        )
        .map((item) => labelOf(item, set)),
    );
  const unique = [
    ...new Map(labels.map((label) => [`${label.x1} ${label.y1} ${label.words}`, label])).values(),
  ];
  findCollisions(unique);
  for (const [record, own] of Map.groupBy(unique, ({ set }) => set.unit ?? set.guide?.channel ?? chart)) {
    const colliding = own.filter(({ meets }) => meets);
    const size = own.reduce((least, { item }) => Math.min(least, fontSize(item)), Infinity);
    const [{ set }] = colliding.length > 0 ? colliding : own;
    const isLevelAxis =
      set.role === "axis-label" && /top|bottom/.test(set.guide.orient) && colliding[0]?.cos === 1;
    note(
      record,
      { labels: own.length, label_size: Math.floor(size), labels_colliding: colliding.length || undefined },
      { may_slant: isLevelAxis || undefined },
      { colliding: colliding[0] && `${quoted(colliding[0].words)} and ${quoted(colliding[0].meets.words)}` },
    );
    measureContrast(record, own, painted);
    measureCuts(record, own, frame);
  }
  return labels;
}

/** The font of most labels, and what titles there are. */
export function measureTypography(record, labels, spec) {
  const fonts = Map.groupBy(labels, ({ item }) => String(item.font ?? "sans-serif"));
  const [font] = distinct(fonts.keys()).sort((a, b) => fonts.get(b).length - fonts.get(a).length);
  const title = labels.find(({ set }) => set.role === "title-text" && spec.title && !set.panel);
  // An expression could make a font's name of the data.
  const isStated = font === "sans-serif" || JSON.stringify(spec).includes(JSON.stringify(font));
  note(record, {
    font: isStated ? font : undefined,
    titled: Boolean(title),
    subtitled: labels.some(({ set }) => set.role === "title-subtitle"),
    title_size: title && Math.round(fontSize(title.item)),
    title_align: title && (title.item.align ?? "left"),
  });
}
