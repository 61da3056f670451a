// What Vega expects of a browser and QuickJS lacks. This is loaded before Vega.

import "./dates.js";

function clone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (value instanceof Set) return new Set(value);
  if (value instanceof Date) return new Date(value);
  const copy = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = clone(value[key]);
  return copy;
}

globalThis.structuredClone = clone;
globalThis.setTimeout = (then) => void Promise.resolve().then(then);
globalThis.clearTimeout = () => {};
globalThis.console = { log() {}, warn() {}, error() {} };
