// From Vega-Lite to Vega. The compiler's own models say which Vega marks, scales and fields each mark of the
// spec became, so it is built from its source, and two of its methods are listened to.

import { compile } from "../../../node_modules/vega-lite/src/compile/compile.ts";
import { UnitModel } from "../../../node_modules/vega-lite/src/compile/unit.ts";
import { CoreNormalizer } from "../../../node_modules/vega-lite/src/normalize/core.ts";
import { replaceRepeaterInEncoding } from "../../../node_modules/vega-lite/src/normalize/repeater.ts";
import { kindOf, viewsIn } from "./spec.js";

export const stageName = (stage) => `stage ${stage}`;

let current; // the compilation that is under way

const withMark = (mark, more) => ({ ...(typeof mark === "string" ? { type: mark } : mark), ...more });

// A box plot, or a line with points, becomes several marks by calls of this within itself.
const { mapUnit } = CoreNormalizer.prototype;
CoreNormalizer.prototype.mapUnit = function (spec, params) {
  const isOutermost = !current.open;
  if (isOutermost) current.open = { view: current.views.get(spec.mark.place), models: [] };
  const unit = current.open;
  if (!params.parentEncoding && !params.parentProjection)
    unit.stated ??= replaceRepeaterInEncoding(spec.encoding, params.repeater) ?? {};
  const result = mapUnit.call(this, spec, params);
  if (!isOutermost) return result;
  for (const { node } of viewsIn(result)) {
    if (node.mark) node.mark = withMark(node.mark, { unit: current.units.length });
  }
  current.units.push(unit);
  current.open = undefined;
  return result;
};

const { parseData } = UnitModel.prototype;
UnitModel.prototype.parseData = function () {
  current.units[this.markDef.unit].models.push(this);
  parseData.call(this);
};

export function loggerInto(warnings, errors = warnings) {
  const into =
    (list) =>
    (...words) =>
      list.push(words.map((word) => word?.message ?? word).join(" "));
  return { level() {}, debug() {}, info() {}, warn: into(warnings), error: into(errors) };
}

/**
 * Gives the Vega spec, the compiler's warnings, and the units. A unit is one mark of the spec, once for each
 * repeat. It has its `view`, the encoding that is `stated` for it, and the `models` that it became.
 * Each of the `stages` ends with a step that the compiler passes on, and that `loadInto` finds again.
 */
export function compiled(original, stages = {}) {
  const spec = structuredClone(original);
  current = { views: new Map([...viewsIn(original)].map((view) => [view.place, view])), units: [] };
  for (const { node, place } of viewsIn(spec)) {
    if (kindOf(node) === "mark") node.mark = withMark(node.mark, { place });
    if (place in stages)
      node.transform = [...(node.transform ?? []), { calculate: "0", as: stageName(stages[place]) }];
  }
  const warnings = [];
  const vega = compile(spec, { logger: loggerInto(warnings) }).spec;
  return { vega, warnings, units: current.units };
}
