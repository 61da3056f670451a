// Stands in for the package vega-canvas. It measures text by the embedded fonts, and records what is drawn as
// the steps that src/draw/raster.cpp paints.

import { path } from "d3-path";
import { cssColour } from "./css.js";

/** The embedded face that is nearest to a CSS font, by its name in src/draw/fonts.cpp. */
function fontOf(css) {
  const [, style = "", size = 11, families = ""] = /^(.*?)([\d.]+)px (.*)$/s.exec(css) ?? [];
  const kind = /(mono|courier|consolas|menlo)|(sans|arial|helvetica|system-ui)|(serif|times|georgia)/i.exec(
    families,
  );
  const family = kind?.[1] || /mono/i.test(families) ? "mono" : kind?.[3] ? "serif" : "sans";
  const isBold = /bold|[6-9]00/.test(style);
  return {
    face: isBold ? `${family}-bold` : family,
    size: Number(size),
    isItalic: /italic|oblique/.test(style),
  };
}

function channelsOf(colour) {
  const { r, g, b, opacity } = cssColour(colour) ?? {};
  return [r / 255, g / 255, b / 255, opacity].map((share) => Math.max(0, Math.min(1, share || 0)));
}

class Context {
  steps = [];
  #saved = [];
  #path = path();
  matrix = [1, 0, 0, 1, 0, 0];
  globalAlpha = 1;
  dash = [];

  measureText(text) {
    const { face, size } = fontOf(this.font);
    return { width: size * host.width(face, text) };
  }

  save() {
    this.#saved.push({ ...this });
    this.steps.push({ step: "save" });
  }
  restore() {
    Object.assign(this, this.#saved.pop());
    this.steps.push({ step: "restore" });
  }

  setTransform(...matrix) {
    this.matrix = matrix;
  }
  translate(x, y) {
    this.matrix = [...this.matrix.slice(0, 4), ...this.#at(x, y)];
  }
  scale(x, y) {
    this.matrix = this.matrix.map((entry, i) => entry * [x, x, y, y, 1, 1][i]);
  }
  rotate(angle) {
    const [a, b, c, d, e, f] = this.matrix;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.matrix = [a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, e, f];
  }
  #at(x, y) {
    const [a, b, c, d, e, f] = this.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  // As on a canvas, a point that is no number is passed over.
  #add(method, ...points) {
    const numbers = points.flatMap((point) => this.#at(...point));
    if (numbers.every(Number.isFinite)) this.#path[String(this.#path) ? method : "moveTo"](...numbers);
  }
  beginPath() {
    this.#path = path();
  }
  closePath() {
    this.#path.closePath();
  }
  moveTo(x, y) {
    this.#add("moveTo", [x, y]);
  }
  lineTo(x, y) {
    this.#add("lineTo", [x, y]);
  }
  quadraticCurveTo(a, b, x, y) {
    this.#add("quadraticCurveTo", [a, b], [x, y]);
  }
  bezierCurveTo(a, b, c, d, x, y) {
    this.#add("bezierCurveTo", [a, b], [c, d], [x, y]);
  }
  rect(x, y, width, height) {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }
  arc(x, y, radius, from, to, isAnticlockwise) {
    const turn = Math.atan2(this.matrix[1], this.matrix[0]);
    const numbers = [...this.#at(x, y), Math.abs(radius), from + turn, to + turn];
    if (numbers.every(Number.isFinite)) this.#path.arc(...numbers, isAnticlockwise);
  }

  #gradient(points) {
    const stops = [];
    const addColorStop = (offset, colour) => stops.push([Number(offset) || 0, channelsOf(colour)]);
    return { points, matrix: this.matrix, stops, addColorStop };
  }
  createLinearGradient(...points) {
    return this.#gradient(points);
  }
  createRadialGradient(...points) {
    return this.#gradient(points);
  }
  // Vega only makes a pattern of a slanting gradient.
  createPattern(image) {
    const gradient = image.getContext().fillStyle;
    return { ...gradient, matrix: [...gradient.matrix.slice(0, 4), ...this.matrix.slice(4)] };
  }
  setLineDash(dash) {
    this.dash = Array.isArray(dash) ? dash.map(Number) : [];
  }

  #paint(step, style, shape) {
    const paint = style?.stops ? { gradient: style } : { colour: channelsOf(style) };
    const { lineWidth: width, lineCap: cap, lineJoin: join, miterLimit: miter, dash, lineDashOffset } = this;
    const pen = step === "stroke" && { pen: { width, cap, join, miter, dash, offset: lineDashOffset } };
    this.steps.push({ step, opacity: this.globalAlpha, ...paint, ...pen, ...shape });
  }
  #text(text, x, y) {
    const start = x - this.measureText(text).width * ({ center: 0.5, right: 1 }[this.textAlign] ?? 0);
    return {
      text: { ...fontOf(this.font), text, matrix: [...this.matrix.slice(0, 4), ...this.#at(start, y)] },
    };
  }
  fill() {
    this.#paint("fill", this.fillStyle, { path: String(this.#path) });
  }
  stroke() {
    this.#paint("stroke", this.strokeStyle, { path: String(this.#path) });
  }
  fillText(...text) {
    this.#paint("fill", this.fillStyle, this.#text(...text));
  }
  strokeText(...text) {
    this.#paint("stroke", this.strokeStyle, this.#text(...text));
  }
  fillRect(...box) {
    this.beginPath();
    this.rect(...box);
    this.fill();
  }
  clip() {
    this.steps.push({ step: "clip", path: String(this.#path) });
  }
  clearRect() {}
}

export function canvas(width, height) {
  const context = new Context();
  return { width, height, getContext: () => context };
}

export const domCanvas = canvas;
export const image = () => null;
