// Which channels have an axis or a legend.

import { valuesOf } from "../spec.js";
import { isColour } from "./palette.js";
import { distinct, note } from "./record.js";
import { isContinuous } from "./units.js";

/** Gives each guide the first `channel` that it explains, and each channel `hasGuide` and `isFirst`. */
export function joinGuides(channels, guides) {
  const byScale = Map.groupBy(
    channels.filter(({ scale, name }) => scale && !name.endsWith("2")),
    (one) => one.scaleName,
  );
  for (const [first] of byScale.values()) first.isFirst = true;
  for (const guide of guides) {
    const explained = guide.scales.flatMap((name) => byScale.get(name) ?? []);
    [guide.channel] = explained;
    if (!guide.hasLabels || guide.channel?.hasGuide) continue;
    for (const channel of explained) Object.assign(channel, { hasGuide: true, labels: guide.labels });
  }
  for (const channel of channels) if (channel.hasGuide) note(channel, { guided: true });
}

export function measureSecondAxes(guides) {
  const upright = guides.filter(
    ({ role, orient, hasLabels, channel }) =>
      role === "axis" && hasLabels && /left|right/.test(orient) && isContinuous(channel?.scale),
  );
  for (const [{ channel: first }, ...others] of Map.groupBy(upright, (guide) => guide.holder).values()) {
    for (const { channel } of others) {
      const { field } = first.definition;
      const name = field === undefined ? "the count" : JSON.stringify(field);
      if (
        String(channel.scale.domain()) !== String(first.scale.domain()) &&
        channel.unit.layered === first.unit.layered
      )
        note(
          channel,
          { second_axis: true },
          { other: field === channel.definition.field ? "another layer" : name },
        );
    }
  }
}

/** Channels whose values the reader has no way to learn. */
export function measureUnexplained(channels, spec) {
  const namesColours = /\b(red|blue|green|orange|purple|gr[ae]y|colou?r|dark|light)/i.test(
    spec.title?.subtitle ?? "",
  );
  const isTold = (one) => one.hasGuide || /^(text|row|column|facet)$/.test(one.name);
  const told = new Set(channels.filter(isTold).map(({ definition }) => definition.field));
  for (const channel of channels) {
    const { unit, name, definition, scale } = channel;
    if (!channel.isFirst || channel.hasGuide || told.has(definition.field) || unit.items.length < 2) continue;
    const hasLabels = unit.layered.some(({ type }) => type === "text" || type === "image");
    const hasTooltip = unit.layered.some(({ model }) =>
      valuesOf([model.encoding, model.markDef], "tooltip").some(Boolean),
    );
    if (hasLabels || hasTooltip || unit.data.made.has(definition.field) || scale.domain().length < 2)
      continue;
    // With neither axis it is a drawing, and among other views a margin or a sparkline.
    const hasOtherAxis = unit.channels[name === "x" ? "y" : "x"]?.hasGuide;
    const isStream = unit.model.stack?.offset === "center";
    if (/^[xy]$/.test(name) && hasOtherAxis && unit.isInOnlyView && !isStream)
      note(channel, { unexplained: "axis" });
    const isDecoration = ["x", "y", "angle"].some(
      (other) => unit.channels[other]?.definition.field === definition.field,
    );
    // A view of one category is named by its title.
    const isNamed =
      namesColours || (unit.view.node.title && distinct(unit.items.map(channel.of)).length === 1);
    if ((isColour(name) || name === "shape") && !isDecoration && !isNamed && scale.domain().length <= 20)
      note(channel, { unexplained: "legend" });
  }
}
