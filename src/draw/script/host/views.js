// Two changes to Vega that alter no picture, and spare a chart of many views most of their cost.

import { Scope } from "vega-parser";
import generator from "../../../../node_modules/vega-runtime/src/expression.js";

// Each group would label every signal, scale and data set around it again, which is quadratic in the views.
const { finish } = Scope.prototype;
Scope.prototype.finish = function () {
  const { root, signals, scales, data } = this;
  finish.call({ root, signals: { ...signals }, scales: { ...scales }, data: { ...data } });
  return this;
};

const known = new Map();

const compiledOnce = (kind) => (context, expression) => {
  const key = `${kind} ${expression.code ?? JSON.stringify(expression)}`;
  if (known.size > 2000) known.clear();
  if (!known.has(key)) known.set(key, generator[kind](null, expression));
  return known.get(key).bind(context.functions);
};

/** Makes a view's functions as Vega does, but compiles the same code only once. */
export const sharedCode = {
  ...generator,
  operator: compiledOnce("operator"),
  parameter: compiledOnce("parameter"),
  encode: compiledOnce("encode"),
};
