// Colours as a browser reads them.

import { color, hsl, rgb } from "d3-color";

/** An RGB colour, or undefined. d3 lacks the newer spellings, such as `rgba(1, 2, 3)` and `rgb(1 2 3 / 50%)`. */
export function cssColour(text) {
  if (typeof text !== "string") return undefined;
  const known = color(text.trim().toLowerCase() === "currentcolor" ? "black" : text);
  if (known) return known.rgb();
  const [, space, list] = /^\s*(rgb|hsl)a?\(([^()]*)\)?\s*$/i.exec(text) ?? [];
  const parts = list?.trim().split(/\s*[,/]\s*|\s+/) ?? [];
  if (parts.length < 3 || parts.length > 4 || parts.some((part) => Number.isNaN(Number.parseFloat(part))))
    return undefined;
  const number = (part, whole) => Number.parseFloat(part) * (part.endsWith("%") ? whole / 100 : 1);
  const opacity = number(parts[3] ?? "1", 1);
  if (space.toLowerCase() === "rgb")
    return rgb(...parts.slice(0, 3).map((part) => number(part, 255)), opacity);
  const [hue, saturation, lightness] = parts.map((part) => Number.parseFloat(part));
  return hsl(hue, saturation / 100, lightness / 100, opacity).rgb();
}
