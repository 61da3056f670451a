// The colours of a scale, and whether they can be told apart.

import { lab } from "d3-color";
import { scheme } from "vega";
import { colourOf, courseOf, deficiencies, difference, seenWith } from "./colour.js";
import { distinct, note, quoted } from "./record.js";
import { isDiscrete } from "./units.js";

export const isColour = (name) => /^(color|fill|stroke)$/.test(name);

/** Whether something other than colour also tells the categories apart. */
function isRedundant({ unit, definition }) {
  const tells = (other) =>
    other.definition.field === definition.field &&
    /^([xy](Offset)?|shape|strokeDash|text|row|column|facet)$/.test(other.name);
  return unit.layered.some((one) => Object.values(one.channels).some(tells));
}

/** The palette that the fix brings is for a light background. */
const isOnLight = ({ unit }) => !(lab(unit.sets[0]?.backdrop ?? "white").l < 85);

/** The pair that is clearly apart to most eyes and closest to colour-blind ones. */
function measureDeficiency(channel, entries) {
  let worst = { apart: Infinity };
  for (const [deficiency, matrix] of Object.entries(deficiencies)) {
    const seen = entries.map(({ colour }) => seenWith(matrix, colour));
    for (let a = 0; a < entries.length; ++a) {
      for (let b = 0; b < a; ++b) {
        const apart = difference(seen[a], seen[b]);
        if (apart < worst.apart && difference(entries[a].colour, entries[b].colour) > 3)
          worst = { apart, a, b, deficiency };
      }
    }
  }
  if (worst.apart === Infinity) return;
  const [one, other] = [worst.b, worst.a].map((i) => entries[i].label);
  note(
    channel,
    { colour_blind_percent: Math.round(100 * worst.apart) },
    { deficiency: worst.deficiency },
    { merging: `${one} and ${other}` },
  );
}

function measureHues(channel) {
  const { scale, definition } = channel;
  const labels = scale.domain();
  const entries = labels
    .map((label) => ({ label: quoted(label), colour: colourOf(scale(label)) }))
    .filter(({ colour }) => colour);
  const count = scale.range().length;
  const isDefault = String(scale.range()) === String(scheme("tableau10"));
  note(
    channel,
    { colours: distinct(entries.map(({ colour }) => String(colour))).length },
    { categories: labels.length },
  );
  if (!channel.hasGuide || isRedundant(channel)) return;
  if (labels.length > count && count > 1) {
    const figures = { may_recolour: (isDefault && labels.length <= 20) || undefined };
    note(channel, { colours_repeat: true }, figures, {
      sharing: `${quoted(labels[0])} and ${quoted(labels[count])}`,
    });
  } else if (entries.length <= 10 && definition.type === "nominal") {
    measureDeficiency(channel, entries);
    note(channel, {}, { may_recolour: (isDefault && labels.length <= 7 && isOnLight(channel)) || undefined });
  }
}

/** Directions come round again, and so should their colours. */
const isCircular = (scale) => Math.abs(scale.domain().at(-1) - scale.domain()[0]) === 360;

function rampOf(scale) {
  const domain = scale.domain().map(Number);
  if (!scale.interpolator && scale.type !== "linear") return scale.range();
  const at = scale.interpolator?.() ?? ((share) => scale(domain[0] + share * (domain.at(-1) - domain[0])));
  return Array.from({ length: 25 }, (_, i) => at(i / 24));
}

export function measurePalette(channel) {
  const { scale, definition } = channel;
  if (!isColour(channel.name) || !scale) return;
  const ramp = (isDiscrete(scale) ? scale.range() : rampOf(scale)).map(colourOf).filter(Boolean);
  if (ramp.length === 0) return;
  const named = definition.scale?.scheme?.name ?? definition.scale?.scheme;
  const telling = isDiscrete(scale) ? ramp.slice(0, 3) : [ramp[0], ramp.at(-1)];
  note(channel, {
    palette:
      typeof named === "string" ? named.toLowerCase() : telling.map((one) => one.formatHex()).join(" "),
  });
  if (isDiscrete(scale)) {
    measureHues(channel);
  } else if (definition.type === "quantitative" && !isCircular(scale)) {
    const { hues, turns } = courseOf(ramp);
    note(
      channel,
      { hue_degrees: hues, lightness_turns: turns },
      { may_recolour: (!definition.scale?.range && definition.scale?.domainMid === undefined) || undefined },
    );
    const ends = [ramp[0], ramp.at(-1)].map((colour, i) => ({
      colour,
      label: i ? "the highest values" : "the lowest",
    }));
    measureDeficiency(channel, ends);
  }
}
