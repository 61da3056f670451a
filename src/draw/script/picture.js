// A view that has run, as a picture that loads nothing and runs nothing.

import { frameOf } from "./measure/scene.js";

const controls = /[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu;
const asText = (value) => (typeof value === "string" ? value.toWellFormed().replace(controls, " ") : value);

// Text was measured in fonts that have the widths of these.
const families = {
  "sans-serif": "Arial, Helvetica, 'Liberation Sans', Arimo, sans-serif",
  serif: "'Times New Roman', Times, 'Liberation Serif', Tinos, serif",
  monospace: "'Courier New', Courier, 'Liberation Mono', Cousine, monospace",
};

/** A paint or a blend could also name an address. */
const isPlainPaint = (paint) => typeof paint !== "string" || !/url|\\/i.test(paint);

function disarm(item) {
  item.href = item.url = item.cursor = item.image = undefined;
  if (!/^[a-z-]*$/.test(item.blend ?? "")) item.blend = undefined;
  for (const key of ["fill", "stroke"]) if (!isPlainPaint(item[key])) item[key] = undefined;
  if (item.mark?.marktype === "text") {
    item.text = Array.isArray(item.text) ? item.text.map(asText) : asText(item.text);
    const family = item.font ?? "sans-serif";
    if (Object.hasOwn(families, family)) item.font = families[family];
  }
  for (const inner of item.items ?? []) disarm(inner);
}

/** `kind` is "svg" for its text, or "steps" for what src/draw/raster.cpp paints. */
export async function pictureOf(view, kind) {
  disarm(view.scenegraph().root);
  if (!isPlainPaint(view.background())) view.background("white");
  const { width, height } = frameOf(view);
  if (kind === "svg") return { width, height, svg: asText(await view.toSVG()) };
  return { width, height, steps: (await view.toCanvas()).getContext().steps };
}
