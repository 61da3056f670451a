// Whether Vega reads the values of a field as their writer meant them.

import { read } from "vega";
import { readDate } from "../host/dates.js";
import { rereading, rezoning, testForNumber } from "./patches.js";
import { distinct, note, percent, quoted, spread } from "./record.js";
import { isTime } from "./units.js";

const day = 86_400_000;

const isLabel = ({ name }) => /^(tooltip|text|order|href|url|key|description|detail)$/.test(name);
const isBlank = (value) =>
  value === null || value === undefined || (typeof value === "string" && !value.trim());
const meansMissing = (value) =>
  /^\s*(n\/?a|#n\/a|nan|null|none|nil|no data|not available|missing|unknown|undefined|[-–—.?:*]+)\s*$/i.test(
    value,
  );

/** Whether the texts are all one kind of amount, such as "$1,300", so that their digits say it all. */
function arePlainAmounts(texts, others) {
  const parts = texts.map((text) =>
    /^-?([$€£¥₹]?)\s?-?(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?\s?([a-zA-Z%°/]*)$/.exec(text.trim()),
  );
  if (!parts.every(Boolean) || distinct(parts.map(([, sign, , , unit]) => sign + unit)).length > 1)
    return false;
  const [[, sign, , , unit]] = parts;
  if (/^([kKmMbB]|bn|mn|%)$/.test(unit) && others.length > 0) return false; // those may be on another scale
  if (/^([kKMB]|bn|mn)$/.test(unit)) return false;
  // 1,300 may also be 1.3, and 1.300 may be 1300.
  const decimals = parts.map((part) => part[3]).filter(Boolean);
  if (decimals.length > 0 && decimals.every((digits) => digits.length === 4) && !/[$£]/.test(sign))
    return false;
  const isGrouped = ([, , whole, fraction]) => /,.*,/.test(whole) || (whole.includes(",") && fraction);
  const hasCommas = texts.some((text) => text.includes(","));
  return (
    !hasCommas || /[$£]/.test(sign) || parts.some(isGrouped) || others.some((value) => Math.abs(value) >= 100)
  );
}

function measureTexts(channel, values) {
  const { aggregate } = channel.definition;
  const isParsed = channel.definition.field in channel.unit.data.parse;
  // One "NA" makes a whole sum no number.
  const spoils = !isParsed && /^(sum|mean|average|stdevp?|variancep?|stderr|product)$/.test(aggregate);
  const isText = (value) => typeof value === "string" && Number.isNaN(Number(value));
  const lost = values.filter((value) => isText(value) && (spoils || !meansMissing(value)));
  if (lost.length === 0) return;
  const texts = distinct(lost).filter((text) => !meansMissing(text));
  const others = values.filter((value) => !isBlank(value) && !isText(value));
  const parse = (value) => `toNumber(replace('' + ${value}, /[^0-9.-]/g, ''))`;
  // A format with % multiplies by 100.
  const { format, axis, legend } = channel.definition;
  const isShare =
    texts[0]?.trim().endsWith("%") && [format, axis?.format, legend?.format].some((one) => /[%p]$/.test(one));
  const number = (value) => `test(/[0-9]/, ${value}) ? ${parse(value)}${isShare ? " / 100" : ""} : null`;
  const isWords = others.length === 0 && !lost.some((text) => /\d/.test(text));
  const leavesGaps =
    spoils && channel.unit.model.stack?.fieldChannel === channel.name && lost.some(meansMissing);
  const isSafe = !isWords && (texts.length === 0 || arePlainAmounts(texts, others));
  note(
    channel,
    { unread: isWords ? "words" : "numbers", unread_rows: lost.length },
    {
      rows: values.length,
      spoilt: spoils && others.length > 0 ? ", nor is any sum or mean that they are part of" : "",
      reread: isSafe ? rereading(channel, number, { keeps: leavesGaps && testForNumber }) : undefined,
    },
    { example: quoted(texts[0] ?? lost[0]) },
  );
}

/** The format of dates such as 19/03/2031, if some of them show that the day comes first. */
function dayFirstFormat(texts) {
  const parts = texts.map((text) => /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)$/.exec(text));
  if (!parts.every((one) => one && one[3] <= 12 && one[1] <= 31) || !parts.some((one) => one[1] > 12))
    return undefined;
  const [[, , mark, , year]] = parts;
  return ["%d", "%m", year.length === 4 ? "%Y" : "%y"].join(mark);
}

/** What numbers stand for, where that is surely not milliseconds since 1970. */
function unitOf(numbers) {
  const are = (low, high) =>
    numbers.every((number) => Number.isInteger(number) && number >= low && number <= high);
  if (are(1000, 2500)) return ["years", (value) => `datetime(${value}, 0, 1)`];
  if (are(15000101, 25001231) && numbers.every((n) => n % 100 <= 31 && n % 10000 <= 1231))
    return ["dates", (value) => `timeParse('' + ${value}, '%Y%m%d')`];
  if (are(20000, 60000)) return ["a spreadsheet's days", (value) => `datetime(1899, 11, 30 + ${value})`];
  return are(3e8, 4e9) ? ["seconds", (value) => `${value} * 1000`] : [];
}

/** How many of the dates fall in another period, for a viewer whose zone is a few hours behind. */
function shiftOf(dates, unit) {
  const part = ["date", "day", "week", "month", "quarter", "year"].find((name) => unit.includes(name));
  const startsPeriod = (time) => {
    const date = new Date(time);
    if (part === "week") return date.getDay() === 0;
    const months = { month: 1, quarter: 3, year: 12 }[part];
    return !months || (date.getDate() === 1 && date.getMonth() % months === 0);
  };
  return {
    part,
    first: dates.findIndex(({ time }) => startsPeriod(time)),
    share: part ? percent(dates.filter(({ time }) => startsPeriod(time)).length, dates.length) : 0,
  };
}

/** Of the channels that group one field by periods, the one whose dates shift most is told. */
function measureZone({ unit, definition: { field } }, dates, texts) {
  const shifts = Object.values(unit.channels).flatMap((channel) => {
    const { timeUnit } = channel.definition;
    const period = timeUnit?.unit ?? timeUnit;
    if (channel.definition.field !== field || isLabel(channel) || typeof period !== "string") return [];
    if (timeUnit.binned || period.startsWith("binned")) return [];
    const isUtc = Boolean(timeUnit.utc) || period.startsWith("utc");
    const isAtOdds = dates.every(({ time, isLocal }) => time % day === 0 && isLocal === isUtc);
    return isAtOdds ? [{ channel, isUtc, ...shiftOf(dates, period) }] : [];
  });
  if (shifts.length === 0) return;
  const [{ channel, isUtc, part, share, first }] = shifts.sort((a, b) => b.share - a.share);
  note(
    channel,
    { shifted_percent: share },
    { period: part === "date" ? "day" : part, side: isUtc ? "east" : "west", ...rezoning(channel, !isUtc) },
    { example: quoted(texts[Math.max(first, 0)]) },
  );
}

function measureDates(channel, all) {
  const { data } = channel.unit;
  const { field } = channel.definition;
  const isPresent = (value) => !isBlank(value) && !(typeof value === "string" && meansMissing(value));
  const values = spread(distinct(all), 2000).filter(isPresent);
  if (values.length === 0) return;
  const format = /^(date|utc):/.exec(data.parse[field])?.[1];
  const isNumbers = !format && values.every((value) => typeof value === "number");
  // With no labels and no periods, the numbers are in the right places all the same.
  const [unit, reread] = isNumbers && (channel.hasGuide || channel.definition.timeUnit) ? unitOf(values) : [];
  if (unit) {
    note(
      channel,
      { taken_for_milliseconds: unit },
      { reread: rereading(channel, reread, { changesUnit: true }) },
      { example: String(values[0]) },
    );
    return;
  }
  if (!values.every((value) => typeof value === "string")) return;
  const withFormat = (value) => read([{ value }], { parse: { value: data.parse[field] } })[0].value;
  const dateOf = (text) =>
    format ? { time: Number(withFormat(text) ?? Number.NaN), isLocal: format === "date" } : readDate(text);
  const dates = values.map(dateOf);
  const unread = new Set(values.filter((_, i) => Number.isNaN(dates[i].time)));
  if (dates.every(({ time }) => time > Date.UTC(9999))) {
    note(channel, { far_year: true }, {}, { example: quoted(values[0]) });
    return;
  }
  if (unread.size === 0) {
    if (!data.isTyped) measureZone(channel, dates, values);
    return;
  }
  const dayFirst = !format && dayFirstFormat(values);
  const isUnread = (text) => isPresent(text) && Number.isNaN(dateOf(String(text)).time);
  const isWords = !format && unread.size === values.length && !values.some((text) => /\d/.test(text));
  note(
    channel,
    {
      unread: isWords ? "words" : dayFirst ? "day_first" : "dates",
      unread_rows: all.filter(isUnread).length,
    },
    {
      rows: all.length,
      reread: dayFirst ? rereading(channel, (value) => `timeParse(${value}, '${dayFirst}')`) : undefined,
    },
    { example: quoted([...unread][0]) },
  );
}

export function measureValues(unit) {
  const measured = new Set();
  for (const channel of Object.values(unit.channels)) {
    const { field, type, aggregate, bin } = channel.definition;
    const isRead =
      !/^(count|distinct|valid|missing|values)$/.test(aggregate) && typeof aggregate !== "object";
    if (field === undefined || !isRead || isLabel(channel) || measured.has(field)) continue;
    if (isTime(channel.definition)) {
      measureDates(channel, unit.data.valuesOf(field));
    } else if ((type === "quantitative" || bin) && !/date|utc/.test(unit.data.parse[field])) {
      measureTexts(channel, unit.data.valuesOf(field));
    } else continue;
    measured.add(field);
  }
}
