// From a request to a Vega view that has run.

import {
  expressionFunction,
  parse,
  randomLCG,
  resetDefaultLocale,
  resetSVGDefIds,
  setRandom,
  View,
} from "vega";
import { compiled, loggerInto } from "./compile.js";
import { loadInto, within } from "./data.js";
import { sharedCode } from "./host/views.js";

const mostGeneratedRows = 1_000_000;

/** Input that is past one of Chartlore's limits, and no fault of the chart. */
export class Refusal extends Error {}

// A chart that fills its container gets the width of a column of text.
expressionFunction("containerSize", () => [800, 400]);
View.prototype.timer = () => {}; // an animation stays at its first frame

const refuse = () => Promise.reject(new Error("nothing is loaded"));
const loader = { load: refuse, sanitize: refuse };

/** Such formats are functions that the page around the chart supplies. */
export function withoutCustomFormats(spec) {
  const strip = (config) => {
    for (const key of Object.keys(config ?? {}).filter((name) => name.endsWith("FormatType"))) {
      delete config[key];
      delete config[key.slice(0, -"Type".length)];
    }
  };
  strip(spec.config);
  strip(spec.config.tooltipFormat);
  spec.config.customFormatTypes = false;
}

function checkSequences(vega) {
  for (const { type, start, stop, step } of [...within(vega, "data")].flatMap(
    (data) => data.transform ?? [],
  )) {
    if (type === "sequence" && (stop - start) / (step || 1) > mostGeneratedRows)
      throw new Refusal("a sequence has over 1,000,000 rows, which is the limit");
  }
}

let described;
expressionFunction("isFirstOf", (number) => !described.has(number) && Boolean(described.add(number)));

/** Tooltips and labels for screen readers take long to format. One of each is enough to show an error in them. */
function describeOnce(vega) {
  described = new Set();
  let count = 0;
  for (const mark of within(vega, "marks")) {
    for (const rule of [mark.encode?.update?.description, mark.encode?.update?.tooltip]) {
      if (rule?.signal) rule.signal = `isFirstOf(${count++}) ? (${rule.signal}) : null`;
    }
  }
}

const isExhaustion = (text) => /^(out of memory|stack overflow|string too long)$/.test(text);

/** Gives what `compiled` and `loadInto` give, and the `view`. It stops at the first `error`. */
export async function ran(spec, request) {
  const chart = { warnings: [], units: [] };
  const errors = [];
  Math.random = randomLCG(1);
  setRandom(Math.random);
  resetDefaultLocale();
  resetSVGDefIds();
  try {
    Object.assign(chart, compiled(spec, request.stages));
    if (!request.picture) describeOnce(chart.vega);
    checkSequences(chart.vega);
    chart.mayQuoteData = true;
    chart.loaded = loadInto(chart.vega, request);
    const dataflow = parse(chart.vega);
    const logger = loggerInto([], errors);
    chart.view = new View(dataflow, { renderer: "none", loader, logger, expr: sharedCode });
    await chart.view.runAsync();
  } catch (error) {
    if (error instanceof Refusal || error === null) throw error;
    errors.push(String(error.message).replace(/isFirstOf\(\d+\) \? \(/, ""));
  }
  if (errors.some(isExhaustion)) throw new Error(errors.find(isExhaustion));
  return { ...chart, error: errors[0] };
}
