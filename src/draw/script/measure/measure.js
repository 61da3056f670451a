// Everything that is seen of a chart. The rules in domains/general/drawn.lp judge it.

import { valuesOf, viewsIn } from "../spec.js";
import { measureCategories } from "./categories.js";
import { fieldsNeverMade, measureFields } from "./fields.js";
import { joinGuides, measureSecondAxes, measureUnexplained } from "./guides.js";
import { ignoredParts, strayKeys } from "./keys.js";
import { measureCover, measureSawtooth, measureSpaghetti } from "./lines.js";
import { measureCount, measureOverplotting, measureSlices, measureStyle } from "./marks.js";
import { droppedChannels, errorMessage, warningMessages } from "./messages.js";
import { measureNumbers } from "./numbers.js";
import { measureOrder } from "./order.js";
import { measurePalette } from "./palette.js";
import { measureLogarithm, measureOmissions, measurePosition, measureWithoutData } from "./position.js";
import { newRecord, note } from "./record.js";
import { frameOf, sceneOf } from "./scene.js";
import { shownBy } from "./shown.js";
import { measureStack } from "./stacks.js";
import { measureText, measureTypography } from "./text.js";
import { unitsOf } from "./units.js";
import { measureValues } from "./values.js";
import { measureVisibility, Painted, standsOnSpacers } from "./visibility.js";

function parametersOf(spec) {
  const names = valuesOf(spec, "params")
    .flat()
    .map((parameter) => parameter?.name);
  return new Set([...names, ...[...viewsIn(spec)].flatMap(({ node }) => Object.keys(node.selection ?? {}))]);
}

function measureUnit(unit, parameters, painted) {
  measureFields(unit);
  measureValues(unit);
  unit.floats = standsOnSpacers(unit);
  measureCount(unit, parameters);
  for (const measure of [measureStyle, measureOverplotting, measureSlices, measureStack]) measure(unit);
  for (const measure of [measureSawtooth, measureSpaghetti, measureCover]) measure(unit);
  if (painted) measureVisibility(unit, painted);
  for (const channel of Object.values(unit.channels)) {
    measureCategories(channel);
    if (channel.isFirst || !channel.scale) measureOrder(channel);
    if (channel.isFirst) measurePalette(channel);
    for (const measure of [measurePosition, measureOmissions, measureLogarithm, measureNumbers])
      measure(channel);
  }
}

const recordOf = ({ facts, figures, quotes }) => ({ facts, figures, quotes });

function resultOf(unit) {
  const channels = Object.entries(unit.channels).map(([name, channel]) => [name, recordOf(channel)]);
  const { lacks, names, view, isUnknown } = unit;
  const shown = isUnknown ? {} : shownBy(unit);
  return {
    ...recordOf(unit),
    place: view.place,
    channels: Object.fromEntries(channels),
    lacks,
    names,
    shown,
  };
}

/** `outline` is the spec as Chartlore edits it, and `spec` the same with its data. */
export function measured(chart, spec, request) {
  const { outline } = request;
  const record = newRecord();
  const messages = ignoredParts(outline);
  if (chart.error !== undefined)
    return { chart: record, units: [], messages: [errorMessage(chart, outline), ...messages] };

  const views = new Map([...viewsIn(outline)].map(({ node, place }) => [place, node]));
  for (const { view } of chart.units)
    for (let one = view; one; one = one.parent) one.outline = views.get(one.place);
  const scene = sceneOf(chart.view);
  const units = unitsOf(chart, scene, request);
  const known = units.filter(({ isUnknown }) => !isUnknown);
  const channels = known.flatMap((unit) => Object.values(unit.channels));
  const painted = known.length === units.length ? new Painted(scene) : undefined;
  const parameters = parametersOf(spec);
  const frame = frameOf(chart.view);

  joinGuides(channels, scene.guides);
  for (const unit of known) measureUnit(unit, parameters, painted);
  for (const unit of units.filter(({ isUnknown }) => isUnknown)) measureWithoutData(unit);
  measureSecondAxes(scene.guides);
  if (painted) measureUnexplained(channels, spec);
  measureTypography(record, measureText(scene, record, frame, painted), spec);
  note(record, {
    width: Math.round(frame.width),
    height: Math.round(frame.height),
    background: scene.background?.formatHex(),
  });
  const warnings = warningMessages(chart.warnings, outline, channels);
  const isInDroppedStep = ({ place }) =>
    warnings.some((one) => /\/transform\/\d+$/.test(one.place) && place.startsWith(`${one.place}/`));
  return {
    chart: record,
    units: units.map(resultOf),
    messages: [
      ...messages,
      ...warnings,
      ...strayKeys(spec).filter((stray) => stray.figures.meant || !isInDroppedStep(stray)),
      ...droppedChannels(units),
    ],
    neverMade: fieldsNeverMade(chart, units),
    isInteractive: parameters.size > 0,
    hasImages: units.some(({ type }) => type === "image"),
  };
}
