// A digest of the data that a unit shows, by which a fix is known to have kept it.

const hashes = new Map();

function hashOf(value) {
  if (typeof value === "number" || value instanceof Date) return Math.fround(Number(value)) || 0;
  const text = String(value);
  if (text.trim() && Number.isFinite(Number(text))) return Math.fround(Number(text));
  if (!hashes.has(text)) {
    let hash = 0;
    for (let i = 0; i < text.length; ++i) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
    hashes.set(text, hash);
  }
  return hashes.get(text);
}

const bits = new Float32Array(1);
const asInteger = new Int32Array(bits.buffer);

/** A sum, so that the order of the marks does not count. */
function digestOf(items, read) {
  let sum = 0;
  for (const item of items) {
    bits[0] = hashOf(read(item));
    sum = (sum + Math.imul(asInteger[0] ^ (asInteger[0] >>> 15), 0x2c1b3c6d)) | 0;
  }
  return sum;
}

/** A digest for each channel. */
export function shownBy(unit) {
  const channels = Object.values(unit.channels).filter(
    ({ name, of }) => of && name !== "tooltip" && !unit.isComposite,
  );
  const digests = Object.fromEntries(channels.map(({ name, of }) => [name, digestOf(unit.items, of)]));
  hashes.clear();
  return digests;
}
