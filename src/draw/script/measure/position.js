// What the scales of x and y make of the data.

import { getter } from "../spec.js";
import { isColour } from "./palette.js";
import { distinct, note, quoted, rounded } from "./record.js";
import { isContinuous, isDiscrete } from "./units.js";

const day = 86_400_000;

/** The channel along which a bar, area or line shows its values, and the one that it runs along. */
export function axesOf({ model, channels }) {
  const { orient } = model.markDef;
  if (!orient) return {};
  return orient === "horizontal"
    ? { value: channels.x, along: channels.y }
    : { value: channels.y, along: channels.x };
}

const endsOf = (scale) => [scale.domain()[0], scale.domain().at(-1)].map(Number);

/** Where a mark ends on a channel, which in a stack is past its own value. */
export function endOf({ unit, name, of }) {
  if (unit.model.stack?.fieldChannel !== name) return of;
  const read = getter(unit.model.vgField(name, { suffix: "end" }));
  return (item) => read(item.datum);
}

function isLength(channel) {
  const { unit, definition, name } = channel;
  const { encoding, markDef } = unit.model;
  const isFromBaseline =
    axesOf(unit).value === channel && !encoding[`${name}2`] && markDef[`${name}2`] === undefined;
  return (
    /^(bar|area)$/.test(unit.type) && isFromBaseline && definition.type === "quantitative" && !definition.bin
  );
}

/** A domain that is stated in numbers does not depend on the data. */
export function measureWithoutData(unit) {
  note(unit, { data_unknown: true });
  const { value } = axesOf(unit);
  const { domain, domainMin, zero } = value?.definition.scale ?? {};
  if (!isContinuous(value?.scale)) return;
  if ((Array.isArray(domain) && domain.every(Number.isFinite)) || domainMin > 0) measureBaseline(value);
  else if (zero === false && !domain && domainMin === undefined && !unit.model.stack && isLength(value))
    note(value, { baseline: "not_zero" });
}

function measureBaseline(channel) {
  const { scale } = channel;
  if (!isLength(channel) || channel.unit.floats) return;
  const [low, high] = endsOf(scale).sort((a, b) => a - b);
  const start = low > 0 ? low : high;
  const isLog = scale.type === "log";
  // A histogram is read by its outline, and a log scale is the usual way to show a long tail.
  if (isLog && axesOf(channel.unit).along?.definition.bin) return;
  if (low > 0 || high < 0)
    note(channel, { baseline: "not_zero" }, { on_log: isLog || undefined }, { start: rounded(start) });
}

function measureOverflow(channel) {
  const { unit, definition, scale, name } = channel;
  const isWindow =
    definition.type === "temporal" ||
    (/^(line|area|trail)$/.test(unit.type) && axesOf(unit).along === channel);
  // A reader can pan a scale that a selection sets.
  const component = unit.model.getScaleComponent(name);
  const pans =
    component.get("selectionExtent") ||
    component.get("domainRaw") ||
    Object.values(unit.model.component.selection ?? {}).some((one) => one.bind === "scales");
  if (isWindow || pans || scale.clamp() || /^(text|rule|image)$/.test(unit.type) || unit.isComposite) return;
  const end = endOf(channel);
  const far = unit.channels[`${name}2`]?.of;
  let [outside, isClipped, furthest] = [0, false, undefined];
  for (const set of unit.sets) {
    const own = set.scales[channel.scaleName].value;
    const [low, high] = own.range().toSorted((a, b) => a - b);
    const slack = 0.02 * (high - low);
    const excess = (value) => Math.max(low - own(value), own(value) - high);
    for (const item of set.placed) {
      const value = far && excess(far(item)) > excess(end(item)) ? far(item) : end(item);
      if (!(excess(value) > slack)) continue;
      ++outside;
      isClipped ||= set.isClipped;
      if (!(excess(furthest) > excess(value))) furthest = value;
    }
  }
  if (outside === 0) return;
  const [from, to] = endsOf(scale).map(rounded);
  // Leaving out a few outliers may be meant, but a bar that is cut short tells a lie.
  const mayWiden = /^(bar|area)$/.test(unit.type) || !isClipped || 2 * outside > unit.items.length;
  const widened = { domain: null, domainMin: null, domainMax: null };
  if (scale.type === "log") widened.nice = false; // or it runs on to the next power of ten
  note(
    channel,
    { [isClipped ? "clipped" : "overflowing"]: outside },
    { marks: unit.items.length, widened: mayWiden ? widened : undefined },
    { from, to, furthest: rounded(furthest) },
  );
}

function measureDirection(channel) {
  const { unit, definition, scale, name } = channel;
  const [first, last] = endsOf(scale);
  const [start, end] = scale.range();
  const growsOnScreen = last > first === end > start;
  if (first === last || growsOnScreen === (name === "x") || definition.bin) return;
  // Ranks, depths and the times of a schedule run downwards by custom, and the halves of a pyramid outwards.
  const words = `${definition.field} ${definition.title} ${definition.axis?.title}`;
  const isCustom = /rank|depth|pos|place|standing|pressure|magnitude|row|index|order/i.test(words);
  const isMirror = name === "x" ? !unit.isInOnlyView : definition.type === "temporal";
  if (!isCustom && !isMirror && channel.hasGuide)
    note(channel, { inverted: true }, { way: name === "x" ? "left" : "bottom" });
}

/** The times that the categories of an axis stand for, and how to put them on a scale of time. */
function timesOf({ definition, scale }) {
  const values = scale.domain();
  const unit = definition.timeUnit?.unit ?? definition.timeUnit;
  if (unit) return /year/.test(unit) ? [values.map(Number), { type: "temporal" }] : [];
  if (values.every((value) => /^(1[5-9]|2[01])\d\d$/.test(value)))
    return [
      values.map((year) => Date.UTC(year)),
      { type: "quantitative", scale: { zero: false, nice: false }, axis: { format: "d" } },
    ];
  if (values.every((value) => /^\d{4}-\d\d(-\d\d)?$/.test(value)))
    return [values.map((text) => Date.parse(text)), { type: "temporal", scale: { type: "utc" } }];
  return [];
}

function measureSteps(channel) {
  if (!/^(line|area|trail)$/.test(channel.unit.type)) return;
  const [times = [], asTime] = timesOf(channel);
  const gaps = times.slice(1).map((time, i) => Math.abs(time - times[i]));
  const [least, most] = [
    gaps.reduce((a, b) => Math.min(a, b), Infinity),
    gaps.reduce((a, b) => Math.max(a, b), 0),
  ];
  const skipsWeekends = least === day && most <= 4 * day;
  if (gaps.length < 2 || skipsWeekends || !(least > 0)) return;
  const span = (gap) => {
    const [count, noun] =
      gap >= 365 * day
        ? [gap / 365.25 / day, "year"]
        : gap >= 28 * day
          ? [gap / 30.44 / day, "month"]
          : gap >= day
            ? [gap / day, "day"]
            : [gap / 3_600_000, "hour"];
    return `${Math.round(count)} ${noun}${Math.round(count) === 1 ? "" : "s"}`;
  };
  note(
    channel,
    { step_ratio: Math.floor(most / least + 0.1) },
    { shortest: span(least), longest: span(most), as_time: asTime },
  );
}

/** Categories that a stated domain leaves out get no position or colour. */
export function measureOmissions(channel) {
  const { unit, scale, of, name } = channel;
  if (!isDiscrete(scale) || unit.isComposite || name.endsWith("2") || channel.isConditional) return;
  const omitted = unit.sets.flatMap((set) => {
    const own = set.scales[channel.scaleName].value;
    return set.items
      .map(of)
      .filter((value) => value !== null && value !== undefined && own(value) === undefined);
  });
  const marks = unit.sets.reduce((sum, set) => sum + set.items.length, 0);
  // A few colours for many categories are a way to pick those few.
  const picksSome = () =>
    isColour(name) &&
    scale.domain().length > 1 &&
    distinct(omitted).length >= 2 * scale.domain().length &&
    scale.domain().every((value) => unit.items.some((item) => of(item) === value));
  if (omitted.length > 0 && Array.isArray(channel.definition.scale?.domain) && !picksSome())
    note(
      channel,
      { omitted: omitted.length },
      { marks, categories: distinct(omitted).length },
      { example: quoted(omitted[0]) },
    );
}

export function measurePosition(channel) {
  if (!/^[xy]$/.test(channel.name) || channel.unit.items.length === 0) return;
  if (isDiscrete(channel.scale)) measureSteps(channel);
  if (!isContinuous(channel.scale)) return;
  measureBaseline(channel);
  measureOverflow(channel);
  measureDirection(channel);
}

/** Vega spaces the ticks of a symlog scale evenly by value, which crowds them at one end. */
function symlogFor({ name, definition: { axis } }, values) {
  const powersTowards = (sign) => {
    const reach = values.reduce((most, value) => Math.max(most, sign * value), 0);
    return Array.from({ length: Math.log10(reach) + 1 }, (_, exponent) => sign * 10 ** exponent);
  };
  const ticks = [...powersTowards(-1).reverse(), 0, ...powersTowards(1)];
  const needsTicks = /^[xy]$/.test(name) && axis !== null && !axis?.values && ticks.length > 3;
  return { scale: { type: "symlog", base: null }, axis: needsTicks ? { values: ticks } : undefined };
}

export function measureLogarithm(channel) {
  if (!/(^|-)log$/.test(channel.scale?.type)) return;
  const [first, last] = endsOf(channel.scale);
  const values = channel.unit.sets
    .flatMap(({ items }) => items.map(channel.of))
    .filter((value) => value !== null && value !== "");
  const crosses = values.some((value) => value <= 0) && values.some((value) => value >= 0);
  if (first * last <= 0 || (crosses && channel.unit.items.length < values.length))
    note(
      channel,
      { log_reaches_zero: true },
      crosses ? {} : { mark: channel.unit.model.stack && channel.unit.type },
      crosses ? { symlog: symlogFor(channel, values.map(Number).filter(Number.isFinite)) } : {},
    );
}
