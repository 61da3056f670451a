// How far apart colours look. docs/checks.md cites the sources.

import { hcl, lab, rgb } from "d3-color";
import { cssColour } from "../host/css.js";

/** A paint as a colour, or undefined for a gradient, for none, and for one that is wholly clear. */
export function colourOf(paint) {
  const colour = cssColour(paint);
  return colour?.opacity > 0 ? colour : undefined;
}

export function over(colour, opacity, backdrop) {
  const share = opacity * colour.opacity;
  return rgb(...["r", "g", "b"].map((channel) => share * colour[channel] + (1 - share) * backdrop[channel]));
}

const linear = ({ r, g, b }) =>
  [r, g, b].map((byte) => (byte <= 10.31 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));

const encoded = (light) => 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(one, other) {
  const [a, b] = [one, other].map((colour) => dot([0.2126, 0.7152, 0.0722], linear(colour)) + 0.05);
  return Math.max(a / b, b / a);
}

/** In steps that half of all viewers notice on marks half a degree wide (Stone, Szafir and Setlur 2014). */
export function difference(one, other) {
  const [p, q] = [lab(one), lab(other)];
  return Math.hypot((p.l - q.l) / 6.58, (p.a - q.a) / 8.42, (p.b - q.b) / 11.09);
}

// Machado, Oliveira and Fernandes 2009, at full severity.
export const deficiencies = {
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
};

export function seenWith(matrix, colour) {
  const light = linear(colour);
  return rgb(...matrix.map((row) => encoded(Math.max(0, Math.min(1, dot(row, light))))));
}

/** How many degrees of hue a ramp passes through, and how often its lightness turns back. */
export function courseOf(ramp) {
  const points = ramp.map((colour) => hcl(colour));
  let hues = 0;
  let turns = 0;
  let rising;
  for (let i = 1; i < points.length; ++i) {
    const [a, b] = [points[i - 1], points[i]];
    // A diverging ramp changes hue where it is nearly grey.
    if (Math.min(a.c, b.c) > 20) hues += Math.abs(((b.h - a.h + 540) % 360) - 180);
    if (Math.abs(b.l - a.l) < 1) continue;
    if (rising !== undefined && rising !== b.l > a.l) ++turns;
    rising = b.l > a.l;
  }
  return { hues: Math.round(hues), turns };
}
