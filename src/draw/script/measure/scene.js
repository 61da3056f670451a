// Vega's scenegraph as flat lists.

import { colourOf, over } from "./colour.js";

export const isShown = (item) => (item.opacity ?? 1) > 0;

/**
 * Gives `sets`, in the order in which they are painted, and `guides`. A set is the `items` of one Vega mark in
 * one panel, with its origin `x` and `y`, the `backdrop` of its groups if that is known, and any `guide` that it
 * belongs to. A guide is an axis or a legend, with the names of its `scales`.
 */
export function sceneOf(view) {
  const scene = { sets: [], guides: [], background: colourOf(view.background()) };
  if (scene.background?.opacity < 1) scene.background = undefined;
  const visit = (mark, around) => {
    if (mark.marktype !== "group") {
      const { name, role, marktype: type, items, group } = mark;
      if (role === "axis-label") around.guide.labels = items.map(({ text }) => text);
      const isClipped = around.isClipped || Boolean(mark.clip);
      scene.sets.push({ ...around, isClipped, name, role, type, items, scales: group.context.scales });
      return;
    }
    for (const group of mark.items) {
      const inner = { ...around, x: around.x + (group.x ?? 0), y: around.y + (group.y ?? 0) };
      // These belong to a plot's group, but lie beside its fill.
      const isBeside =
        /^(axis|title)$/.test(mark.role) || (mark.role === "legend" && !/-|none/.test(group.orient));
      if (isBeside) inner.backdrop = scene.background;
      const fill = colourOf(group.fill);
      if (fill)
        inner.backdrop &&= over(fill, (group.fillOpacity ?? 1) * (group.opacity ?? 1), inner.backdrop);
      if (group.clip) inner.isClipped = true;
      if (mark.role === "cell" || mark.name?.endsWith("cell")) inner.panel = group;
      if (inner.panel || /^(row|column)-/.test(mark.role)) inner.isHeader = true;
      if (mark.role === "axis") inner.isHeader = false;
      if (mark.role === "axis" || mark.role === "legend") {
        const { scale, scales, labels } = group.datum;
        inner.guide = {
          role: mark.role,
          scales: scale ? [scale] : Object.values(scales),
          orient: group.orient,
        };
        Object.assign(inner.guide, { hasLabels: labels !== false, holder: mark.group, labels: [] });
        scene.guides.push(inner.guide);
      }
      for (const child of group.items) visit(child, inner);
    }
  };
  visit(view.scenegraph().root, { x: 0, y: 0, backdrop: scene.background });
  return scene;
}

/** The edge of the picture, in the scene's coordinates. */
export function frameOf(view) {
  const { left, top, right, bottom } = view.padding();
  const [x1, y1] = [-view.origin()[0] - left, -view.origin()[1] - top];
  const [width, height] = [left + view._viewWidth + right, top + view._viewHeight + bottom].map((size) =>
    Math.min(Math.max(size || 0, 0), 1e9),
  );
  return { x1, y1, x2: x1 + width, y2: y1 + height, width, height };
}

/** Finds the boxes near a box without looking at them all. A box has `x1`, `y1`, `x2` and `y2`. */
export class BoxIndex {
  #cells = new Map();
  #large = [];

  #keysOf({ x1, y1, x2, y2 }) {
    const [left, top, right, bottom] = [x1, y1, x2, y2].map((edge) => Math.floor(edge / 32));
    if (!((right - left + 1) * (bottom - top + 1) <= 256 && Math.abs(left) + Math.abs(top) < 1e9))
      return undefined;
    const keys = [];
    for (let x = left; x <= right; ++x) for (let y = top; y <= bottom; ++y) keys.push(x * 65536 + y);
    return keys;
  }

  add(box) {
    const keys = this.#keysOf(box);
    if (!keys) this.#large.push(box);
    for (const key of keys ?? []) this.#cells.get(key)?.push(box) ?? this.#cells.set(key, [box]);
  }

  /** Whether `test` holds for some box that meets this one. It may be asked twice about one box. */
  some(box, test) {
    const passes = (other) =>
      other.x1 <= box.x2 && box.x1 <= other.x2 && other.y1 <= box.y2 && box.y1 <= other.y2 && test(other);
    return (
      this.#large.some(passes) || (this.#keysOf(box) ?? []).some((key) => this.#cells.get(key)?.some(passes))
    );
  }
}

export const boxOf = ({ bounds }, { x, y }) => ({
  x1: bounds.x1 + x,
  y1: bounds.y1 + y,
  x2: bounds.x2 + x,
  y2: bounds.y2 + y,
});
