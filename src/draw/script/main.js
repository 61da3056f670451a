// The script that src/draw/runtime.cpp runs in QuickJS. Its only way out is `host`, which is defined there.

import "./host/globals.js";
import { withData } from "./data.js";
import { stageTables } from "./measure/fields.js";
import { measured } from "./measure/measure.js";
import { pictureOf } from "./picture.js";
import { Refusal, ran, withoutCustomFormats } from "./run.js";
import { viewsIn } from "./spec.js";

async function answer(request) {
  const spec = withData(request.outline, request);
  const hasCustomFormats = Boolean(spec.config?.customFormatTypes);
  if (hasCustomFormats) withoutCustomFormats(spec);
  request.positions = Object.fromEntries(
    [...viewsIn(request.outline)].map(({ node, place }) => [place, node.data]),
  );
  const chart = await ran(spec, request);
  const { error, view } = chart;
  if (request.picture) {
    if (error !== undefined) return { error: error.split("\n")[0].slice(0, 160) };
    const hasImages = chart.units.some(({ models }) => models[0]?.mark === "image");
    return { ...(await pictureOf(view, request.picture)), hasImages };
  }
  const stages = error === undefined ? stageTables(spec, chart, request.stages) : {};
  return { ...measured(chart, spec, request), stages, hasCustomFormats };
}

// Later charts are drawn here too, and a category called "__proto__" must not leave anything for them.
for (const { prototype } of [Object, Array, Function]) Object.preventExtensions(prototype);

const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

/** Takes and gives JSON text. src/draw/draw.hpp describes both. */
globalThis.answer = async (text) => {
  const result = await answer(JSON.parse(text)).catch((error) => {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  });
  const json = JSON.stringify(result);
  return /\\ud[89a-f]/.test(json) ? JSON.stringify(result, wellFormed) : json;
};
