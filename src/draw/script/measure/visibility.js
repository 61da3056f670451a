// Whether marks and text can be seen against what lies behind them.

import { cssColour } from "../host/css.js";
import { getter } from "../spec.js";
import { colourOf, difference, over } from "./colour.js";
import { isColour } from "./palette.js";
import { note, quoted, spread } from "./record.js";
import { BoxIndex, boxOf, isShown } from "./scene.js";
import { isDiscrete } from "./units.js";

/** The marks of the data, to find what is painted at a point. They are only indexed once that is asked. */
export class Painted {
  #sets;
  #index;

  constructor(scene) {
    this.#sets = scene.sets.filter(({ unit, type }) => unit && type !== "text");
  }

  #boxes() {
    if (this.#index) return this.#index;
    this.#index = new BoxIndex();
    let order = 0;
    for (const set of this.#sets) {
      for (const item of set.type === "area" || set.type === "line" ? set.placed.slice(0, 1) : set.placed) {
        const drawn = set.type === "area" || set.type === "line" ? item.mark : item;
        if (isShown(item)) this.#index.add({ ...boxOf(drawn, set), item, set, order: order++ });
      }
    }
    return this.#index;
  }

  touchesAnother(item, set) {
    const isOther = (box) => box.item !== item && (box.set !== set || box.item.fill !== item.fill);
    return this.#boxes().some(boxOf(item, set), isOther);
  }

  /** The colour behind a point. Undefined where only the outline of a shape could tell. */
  behind(x, y, backdrop) {
    const boxes = new Set();
    this.#boxes().some({ x1: x, x2: x, y1: y, y2: y }, (box) => void boxes.add(box));
    let colour = backdrop;
    for (const { item, set } of [...boxes].sort((a, b) => a.order - b.order)) {
      const fill = colourOf(item.fill);
      if (!fill && set.type !== "image" && !item.fill?.gradient) continue;
      const opacity = (item.opacity ?? 1) * (item.fillOpacity ?? 1);
      const isBox = fill && (set.type === "rect" || set.type === "symbol");
      colour = isBox && (colour || opacity === 1) ? over(fill, opacity, colour ?? fill) : undefined;
    }
    return colour;
  }
}

const isPaint = (paint) => Boolean(cssColour(paint) || paint.gradient || /^none$|\(/.test(paint));

const isLike = (paint, backdrop) => Boolean(colourOf(paint)) && difference(colourOf(paint), backdrop) < 0.5;

/** Bars can be made to float by stacking them on a part that cannot be seen, and that no legend names. */
export function standsOnSpacers({ type, model, sets, channels }) {
  if (type !== "bar" || !model.stack || !channels.color || channels.color.hasGuide) return false;
  const startOf = getter(model.vgField(model.stack.fieldChannel, { suffix: "start" }));
  return sets.every(({ placed, backdrop }) => {
    const isUnseen = (item) =>
      !isShown(item) || cssColour(item.fill)?.opacity === 0 || (backdrop && isLike(item.fill, backdrop));
    const parts = Object.groupBy(spread(placed, 200), (item) => (startOf(item.datum) === 0 ? "low" : "high"));
    return parts.low?.every(isUnseen) && parts.high?.some((item) => !isUnseen(item));
  });
}

/** Marks in the colour of the background, apart from those that mask others and the pale end of a ramp. */
export function measureVisibility(unit, painted) {
  const ramps = Object.values(unit.channels).some(
    ({ name, scale, definition }) =>
      isColour(name) && scale && !(isDiscrete(scale) && definition.type === "nominal"),
  );
  if (ramps || unit.floats || unit.isComposite || /^(text|image)$/.test(unit.type)) return;
  const verdicts = new Map();
  const blends = (paint, backdrop) => {
    const key = `${paint} ${backdrop}`;
    if (!verdicts.has(key)) verdicts.set(key, isLike(paint, backdrop));
    return verdicts.get(key);
  };
  let [looked, unseen, unpainted, colour, unknown] = [0, 0, 0];
  for (const set of spread(unit.sets, 50).filter(({ backdrop }) => backdrop)) {
    for (const item of spread(set.placed, 200).filter(isShown)) {
      ++looked;
      const paints = [item.fill, item.strokeWidth !== 0 && item.stroke].filter(
        (paint) => paint && paint !== "transparent",
      );
      if (paints.length === 1 && paints[0] === item.stroke && !isPaint(item.stroke)) {
        ++unpainted;
        unknown = quoted(item.stroke);
      }
      if (paints.length === 0 || !paints.every((paint) => blends(paint, set.backdrop))) continue;
      if (painted.touchesAnother(item, set)) continue;
      ++unseen;
      colour = colourOf(paints[0]).formatHex();
    }
  }
  if (unseen + unpainted > 0)
    note(
      unit,
      { invisible_percent: Math.ceil((100 * (unseen + unpainted)) / looked) },
      { paint: colour },
      { unknown_paint: unknown },
    );
}
