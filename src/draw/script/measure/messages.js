// What the compiler and Vega say, with the place in the spec that it is about.

import { parseExpression } from "vega";
import { isAggregateOp } from "../../../../node_modules/vega-lite/src/aggregate.ts";
import { isChannel } from "../../../../node_modules/vega-lite/src/channel.ts";
import { datumOf, ownerOf, pathOf, plainName, pointerTo, viewsIn } from "../spec.js";
import { isRising } from "./order.js";
import { fieldDefinitionOf, isDiscrete } from "./units.js";

const sentenceOf = (text) => {
  const line = text.split("\n")[0].replace(/\.$/, "");
  return line.length > 160 ? `${line.slice(0, 159)}…` : line;
};

function* channelsIn(outline) {
  for (const view of viewsIn(outline)) {
    for (const [name, definition] of Object.entries(view.node.encoding ?? {}))
      yield { view, name, definition, place: pointerTo(`${view.place}/encoding`, name) };
  }
}

function* transformsIn(outline) {
  for (const { node, place } of viewsIn(outline)) {
    for (const [i, step] of [node.transform ?? []].flat().entries())
      yield { step, place: `${place}/transform/${i}` };
  }
}

/** Vega-Lite pastes a field's name between quotes, so a copy under a plainer name is the only cure. */
function unusableName(outline) {
  for (const { view, name, definition, place } of channelsIn(outline)) {
    const field = definition?.field;
    if (typeof field !== "string" || !/^[^[]*['"]/.test(field)) continue;
    const column = field.replace(/\\(.)/g, "$1");
    const alias = plainName(column);
    const copy = { calculate: datumOf(column), as: alias };
    const renamed = {
      transform: [...(view.node.transform ?? []), copy],
      encoding: { [name]: { field: alias, title: "title" in definition ? undefined : column } },
    };
    return {
      place: `${place}/field`,
      figures: { unusable: JSON.stringify(column), view: view.place, renamed },
    };
  }
  return undefined;
}

function isMalformed(expression) {
  try {
    return typeof expression === "string" && !parseExpression(expression);
  } catch {
    return true;
  }
}

export function errorMessage({ error, mayQuoteData }, outline) {
  const mentions = (value) => typeof value === "string" && value.length > 3 && error.includes(value);
  const source =
    (/parse|access path|Unrecognized signal|quote/i.test(error) && unusableName(outline)) ||
    [...transformsIn(outline)].find(({ step }) =>
      [step?.calculate, step?.filter].some((text) => mentions(text) || isMalformed(text)),
    );
  const said = { error: sentenceOf(error) };
  return {
    kind: "error",
    place: source?.place ?? "",
    figures: { ...source?.figures, ...(!mayQuoteData && said) },
    quotes: said,
  };
}

// The other warnings are about settings that had nothing to change, or are checks of their own here.
const kinds = [
  [
    "dropped",
    /^(Ignoring an invalid transform|Invalid aggregation operator "(?!null"|none")|Facet encoding dropped|Unrecognized parse)/,
  ],
  [
    "ignored_setting",
    /^(Dropping sort property|Domains that should be unioned|Cannot stack|Selection not supported)|does not work with "\w+" scale\. We/,
  ],
];

function placeOf(warning, outline) {
  const sorts = /sort/.test(warning);
  const isAbout = ({ name, definition }) =>
    (sorts && definition?.sort) ||
    [definition?.aggregate, definition?.scale?.type].some((word) => word && warning.includes(`"${word}"`)) ||
    (!sorts && warning.includes(`"${name}"`));
  const isIgnored = ({ step }) => Object.keys(step ?? {}).every((key) => warning.includes(`"${key}"`));
  const about = warning.startsWith("Ignoring")
    ? [...transformsIn(outline)].find(isIgnored)
    : [...channelsIn(outline)].find(isAbout);
  return about?.place ?? "";
}

function aggregateMeantBy(word) {
  if (isAggregateOp(word)) return word;
  const usual = { avg: "mean", total: "sum", minimum: "min", maximum: "max", std: "stdev", stddev: "stdev" };
  if (Object.hasOwn(usual, word)) return usual[word];
  const known = ["average", "count", "distinct", "mean", "median", "variance"];
  return host.meant(word, JSON.stringify(known)) || undefined;
}

function misspeltAggregate(warning) {
  const [, written] = /^Invalid aggregation operator "(.*)"/.exec(warning) ?? [];
  if (written === undefined) return {};
  return {
    written_aggregate: JSON.stringify(written),
    meant_aggregate: aggregateMeantBy(written.toLowerCase()),
  };
}

export function warningMessages(warnings, outline, channels) {
  // Layers may disagree on a sort and still come out as asked.
  const isUnsorted = ({ definition: { sort }, scale }) =>
    sort && sort !== "ascending" && isDiscrete(scale) && isRising(scale.domain());
  return [...new Set(warnings)].flatMap((warning) => {
    if (/sort/.test(warning) && !warning.startsWith("Ignoring") && !channels.some(isUnsorted)) return [];
    const [kind] = kinds.find(([, pattern]) => pattern.test(warning)) ?? [];
    const figures = { warning: sentenceOf(warning), ...misspeltAggregate(warning) };
    return kind ? [{ kind, place: placeOf(warning, outline), figures }] : [];
  });
}

/** Fields that the spec puts on a channel, and that no mark of the view keeps there. */
export function droppedChannels(units) {
  return units.flatMap((unit) =>
    Object.entries(unit.stated).flatMap(([name, whole]) => {
      const field = fieldDefinitionOf(whole)?.field;
      const owner = ownerOf(unit.view, name);
      const keeps = (other) =>
        ownerOf(other.view, name) === owner &&
        (other.isComposite ||
          other.models.some(({ encoding }) => encoding[name] || (name === "angle" && encoding.theta)));
      if (field === undefined || !owner || !isChannel(name) || unit.layered.some(keeps)) return [];
      const figures = { channel: name, mark: unit.type, dropped: JSON.stringify(pathOf(field).join(".")) };
      const showsIt = ({ name: other, definition }) => other !== "tooltip" && definition.field === field;
      const isShownAnyway = unit.layered.some(({ channels }) => Object.values(channels).some(showsIt));
      if (isShownAnyway) figures.warning = `it drops ${name} from this ${unit.type} mark`;
      return [
        {
          kind: isShownAnyway ? "ignored_setting" : "dropped_channel",
          place: pointerTo(`${owner.place}/encoding`, name),
          figures,
        },
      ];
    }),
  );
}
