// Finding one's way in a Vega-Lite spec.

import { isObject, splitAccessPath } from "vega";

/** The keys that say what kind of view a spec is. Vega-Lite goes by the first that it has. */
export const viewKinds = ["facet", "repeat", "hconcat", "vconcat", "concat", "layer", "mark"];

export const kindOf = (node) => viewKinds.find((kind) => kind in node);

/** Yields `{node, place, parent}` for a spec and each view in it. A place is a JSON pointer. */
export function* viewsIn(node, place = "", parent = undefined) {
  const view = { node, place, parent };
  yield view;
  const kind = kindOf(node);
  if (kind === "facet" || kind === "repeat") yield* viewsIn(node.spec, `${place}/spec`, view);
  else if (kind !== "mark")
    for (const [i, child] of node[kind].entries()) yield* viewsIn(child, `${place}/${kind}/${i}`, view);
}

/** A view, and then those around it. */
export const lineageOf = (view) => (view ? [view, ...lineageOf(view.parent)] : []);

/** The view whose own encoding has this channel for `view`. */
export const ownerOf = (view, channel) => lineageOf(view).find(({ node }) => node.encoding?.[channel]);

export const pointerTo = (place, key) =>
  `${place}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;

/** All the values of `key`, at any depth. */
export function valuesOf(json, key, found = []) {
  if (!isObject(json)) return found;
  for (const name of Object.keys(json)) {
    if (name === key) found.push(json[name]);
    if (name !== "values") valuesOf(json[name], key, found);
  }
  return found;
}

export const pathOf = (field) => splitAccessPath(String(field));

/** Reads a field from a row, where Vega may have flattened it. */
export function getter(field) {
  const path = pathOf(field);
  const flat = path.join(".");
  if (path.length === 1) return (row) => row[flat];
  return (row) => row[flat] ?? path.reduce((value, key) => value?.[key], row);
}

/** The text by which a spec names a column. */
export const fieldFor = (name) => name.replace(/[\\.[\]'"]/g, "\\$&");

/** A name that needs no escapes. */
export const plainName = (name) => name.replace(/[^\p{L}\d ]/gu, "_");

/** The expression for a column's value. */
export const datumOf = (column) => `datum[${JSON.stringify(column)}]`;
