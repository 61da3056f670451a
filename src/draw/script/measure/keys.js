// Keys of a spec that Vega-Lite passes over.

// The keys that its schema allows at each point, as a table of states that bundle.js makes.
import states from "vega-lite-keys";
import { compiled } from "../compile.js";
import { kindOf, pointerTo, viewKinds, viewsIn } from "../spec.js";

// The compiler still reads `selection`, which the schema has dropped. The others are for people.
const isHarmless = (key) =>
  /^(selection|usermeta|\$schema|description|name|(\W|_).*|.*comment.*)$/i.test(key);

const parsed = [];

function* strays(json, state, place) {
  if (typeof json !== "object" || json === null || !state) return;
  parsed[state] ??= JSON.parse(states[state]);
  const { keys, others, items } = parsed[state];
  for (const [key, value] of Object.entries(json)) {
    const next = Array.isArray(json) ? items : keys && Object.hasOwn(keys, key) ? keys[key] : others;
    if (next !== undefined) yield* strays(value, next, pointerTo(place, key));
    else if (keys && !Array.isArray(json) && !isHarmless(key))
      yield { holder: json, key, place, known: Object.keys(keys) };
  }
}

/** Whether the compiler gives the same without them. It passes on some keys that its schema lacks. */
function areIgnored(spec, found, reference) {
  const before = found.map(({ holder }) => ({ ...holder }));
  for (const { holder, key } of found) delete holder[key];
  try {
    return JSON.stringify(compiled(spec).vega) === reference;
  } catch {
    return false;
  } finally {
    for (const [i, { holder }] of found.entries()) {
      for (const key of Object.keys(holder)) delete holder[key]; // so that the order is as it was
      Object.assign(holder, before[i]);
    }
  }
}

export function strayKeys(original) {
  const spec = structuredClone(original);
  const found = [...strays(spec, 1, "")];
  for (const one of found) one.meant = host.meant(one.key, JSON.stringify(one.known)) || undefined;
  const doubtful = found.filter(({ meant }) => !meant);
  let ignored = doubtful;
  if (doubtful.length > 0) {
    const reference = JSON.stringify(compiled(spec).vega);
    if (!areIgnored(spec, doubtful, reference))
      ignored = doubtful.slice(0, 10).filter((one) => areIgnored(spec, [one], reference));
  }
  return [...found.filter(({ meant }) => meant), ...ignored].map(({ holder, key, place, meant }) => ({
    place: pointerTo(place, key),
    // A channel that shows a field, or a whole part of the chart.
    kind:
      (place.endsWith("/encoding") && holder[key]?.field) ||
      /^(encoding|transform|layer|field|aggregate)$/.test(meant)
        ? "ignored_part"
        : "stray_key",
    figures: {
      key: JSON.stringify(key),
      meant: meant && JSON.stringify(meant),
      // An expression that has never run may blank what it was meant to improve.
      new_key: meant in holder || /expr$/i.test(meant) ? undefined : meant,
    },
  }));
}

/** A mark beside layers, and the like: only one of them is drawn. */
export function ignoredParts(outline) {
  return [...viewsIn(outline)].flatMap(({ node, place }) => {
    const kind = kindOf(node);
    const parts = [...viewKinds, ...(kind === "layer" || kind === "mark" ? [] : ["encoding"])];
    const mayLayer = kind === "layer" && [...viewsIn(node)].slice(1).every((inner) => !inner.node.data);
    const typeOf = ({ mark }) => mark?.type ?? mark;
    const isSpare = (key) =>
      key === "mark" && [...viewsIn(node)].slice(1).some((inner) => typeOf(inner.node) === typeOf(node));
    return parts
      .filter((key) => key !== kind && node[key])
      .map((key) => ({
        place: pointerTo(place, key),
        kind: isSpare(key) ? "stray_key" : "ignored_part",
        figures: {
          key: JSON.stringify(key),
          beside: JSON.stringify(kind),
          view: place,
          layers: key === "mark" && mayLayer ? [{ mark: node.mark }, ...node.layer] : undefined,
        },
      }));
  });
}
