// Dates as a browser in UTC has them, whatever this machine's zone is. The standard only says how ISO 8601 is
// read, so other spellings are read here as Chrome reads them, which the tests check.

const NativeDate = Date;
const months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const zones = {
  ut: 0,
  utc: 0,
  gmt: 0,
  z: 0,
  est: -5,
  edt: -4,
  cst: -6,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};

const iso = /^\d{4}(-\d\d(-\d\d)?)?(T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;
const clock =
  /(?:(?<=^\d{4}(?:-\d\d){0,2})T|\b)(\d\d?):(\d\d?)(?::(\d\d?)(\.\d+)?)?\s*(?:([ap])m\b)?\s*(?:(?:gmt|utc?)?([+-])(\d\d?):?(\d\d)?\b)?/i;

function dayOf(numbers, namedMonth) {
  const [a, b = 1, c = 1] = numbers;
  const isDay = a >= 1 && a <= 31;
  const parts = namedMonth
    ? isDay
      ? [b, namedMonth, a]
      : [a, namedMonth, b]
    : isDay
      ? [c, a, b]
      : [a, b, c];
  const [year, month, day] = parts;
  if (numbers.length > 3 || !(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return Number.NaN;
  return NativeDate.UTC(year < 50 ? year + 2000 : year, month - 1, day);
}

function readLoosely(text) {
  const bare = text.replace(/\(.*?\)/g, " ");
  const [, hour = 0, minute = 0, second = 0, fraction = 0, half, sign, zoneHours, zoneMinutes = 0] =
    clock.exec(bare) ?? [];
  let zone = sign && Number(`${sign}1`) * (Number(zoneHours) + zoneMinutes / 60);
  let namedMonth = 0;
  const numbers = [];
  const invalid = { time: Number.NaN };
  for (const [token, word, touching] of bare
    .replace(clock, " ")
    .matchAll(/\d+|([a-z\x80-\uffff]+)(?=(\d?))|[:+)]/gi)) {
    const name = word?.toLowerCase();
    if (!word && !/\d/.test(token)) {
      if (numbers.length > 0) return invalid;
    } else if (!word) numbers.push(Number(token));
    else if (months.includes(name.slice(0, 3))) namedMonth = months.indexOf(name.slice(0, 3)) + 1;
    else if (Object.hasOwn(zones, name) && numbers.length > 0) zone = zones[name];
    else if (numbers.length > 0 || touching) return invalid;
  }
  if (hour > (half ? 12 : 24) || minute > 59 || second > 59) return invalid;
  const hours = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const seconds = ((hours - (zone ?? 0)) * 60 + Number(minute)) * 60 + Number(second);
  return {
    time: dayOf(numbers, namedMonth) + 1000 * seconds + Math.floor(1000 * fraction + 1e-6),
    isLocal: zone === undefined,
  };
}

function readAfresh(text) {
  const parts = iso.exec(text);
  if (!parts) return readLoosely(text);
  const isLocal = Boolean(parts[3]) && !parts[4];
  const time = NativeDate.parse(isLocal ? `${text}Z` : text);
  return Number.isNaN(time) ? readLoosely(text) : { time, isLocal };
}

const known = new Map();

/** The time that a text stands for, and whether a browser takes it to be in the viewer's zone. */
export function readDate(text) {
  let date = known.get(text);
  if (date) return date;
  if (known.size > 10_000) known.clear();
  date = readAfresh(text);
  known.set(text, date);
  return date;
}

function UtcDate(...parts) {
  if (parts.length === 0) return new NativeDate();
  if (parts.length > 1) return new NativeDate(NativeDate.UTC(...parts));
  return new NativeDate(typeof parts[0] === "string" ? readDate(parts[0]).time : parts[0]);
}

const { prototype, now, UTC } = NativeDate;
for (const name of Object.getOwnPropertyNames(prototype)) {
  if (/^[gs]etUTC/.test(name)) prototype[name.replace("UTC", "")] = prototype[name];
}
prototype.getTimezoneOffset = () => 0;
prototype.toString = prototype.toUTCString;
globalThis.Date = Object.assign(UtcDate, {
  prototype,
  now,
  UTC,
  parse: (text) => readDate(String(text)).time,
});
