// Stands in for the package vega-expression. Parsing is slow, and most expressions recur in every axis.

import { parseExpression as parse } from "../../../../node_modules/vega-expression/index.js";

export * from "../../../../node_modules/vega-expression/index.js";

const known = new Map();

export function parseExpression(text) {
  if (known.size > 2000) known.clear();
  if (!known.has(text)) known.set(text, parse(text));
  return known.get(text);
}
