import { Error as errorLevel, loader } from "vega";
import embed from "vega-embed";

// A spec may name addresses for images, links and lookups. None is followed.
const refuse = () => Promise.resolve({ href: "data:," });
const offline = Object.assign(loader(), { sanitize: refuse, load: () => Promise.resolve("[]") });

const config = { font: "system-ui, sans-serif", view: { continuousWidth: 260, continuousHeight: 200 } };

// Vega's interpreter takes a lone number for a year, where its compiler takes it for milliseconds.
const expressionFunctions = { datetime: (...parts) => new Date(...parts) };

/** Resolves, once the chart is drawn, to what frees it. */
globalThis.drawVega = (element, spec, renderer, tooltip = false) =>
  embed(element, spec, {
    mode: "vega-lite",
    renderer,
    actions: false,
    ast: true,
    expressionFunctions,
    tooltip,
    loader: offline,
    logLevel: errorLevel,
    config,
  }).then(({ finalize }) => finalize);
