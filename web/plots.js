import { h, number, percent, signed, svg, table } from "./dom.js";

const share = (fraction) => `${100 * fraction}%`;

/** A reward points left and a penalty right, so colour is not the only sign. */
export function weightBar(weight, heaviest) {
  const length = Math.abs(weight) / (2 * heaviest);
  const style = `left:${share(weight < 0 ? 0.5 - length : 0.5)};width:${share(length)}`;
  return h(
    "span.weight",
    h("b", signed(weight)),
    h("span.track", { "aria-hidden": true }, h(weight < 0 ? "i.reward" : "i.penalty", { style })),
  );
}

export const heaviestOf = (weights) => Math.max(1, ...weights.map(Math.abs));

/** An estimate and its interval on a scale from 0 to 1, with a tick for chance. */
function intervalBar({ accuracy, interval: [low, high] }) {
  const range = h("i.range", { style: `left:${share(low)};width:${share(high - low)}` });
  return h("span.interval", { "aria-hidden": true }, range, h("i.dot", { style: `left:${share(accuracy)}` }));
}

/** `learners` maps a name to an evaluation. They were all scored on the same pairs. */
export function accuracyTable(learners) {
  const all = Object.values(learners);
  const cells = (estimate) => [
    h(
      "span.estimate",
      h("b", percent(estimate.accuracy)),
      h("small", estimate.interval.map((end) => (100 * end).toFixed(0)).join(" to ")),
    ),
    intervalBar(estimate),
  ];
  const row = (name, estimates) => [name, number(estimates[0].pairs), ...estimates.flatMap(cells)];
  const sources = Object.entries(all[0].by_source ?? {}).sort((a, b) => b[1].pairs - a[1].pairs);
  const rows =
    sources.length > 1
      ? sources.map(([source]) =>
          row(
            source,
            all.map((one) => one.by_source[source]),
          ),
        )
      : [];
  const scale = () => h("span.scale", h("span", "0"), h("span", "chance"), h("span", "100%"));
  return table(
    ["Source", "Pairs", ...Object.keys(learners).flatMap((name) => [name, scale()])],
    [row(h("b", "All"), all), ...rows],
  );
}

export function curvePlot({ axis, points }) {
  const [width, height, left, bottom] = [560, 230, 44, 38];
  const last = Math.max(1, points.at(-1)[0]);
  const floor = Math.min(0.9, Math.floor(10 * Math.min(...points.map(([, y]) => y))) / 10);
  const x = (value) => left + ((width - left - 20) * value) / last;
  const y = (value) => 10 + ((height - bottom - 10) * (1 - value)) / (1 - floor);
  const levels = Array.from({ length: Math.round(10 * (1 - floor)) + 1 }, (_, step) => floor + step / 10);
  const ticks = new Set([0, 1, 2, 3, 4].map((step) => Math.round((last * step) / 4)));
  const label = `Accuracy goes from ${percent(points[0][1])} to ${percent(points.at(-1)[1])} over ${last} ${axis}`;
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    levels.map((level) => [
      svg("line", { x1: left, x2: x(last), y1: y(level), y2: y(level) }),
      svg("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, `${Math.round(100 * level)}%`),
    ]),
    [...ticks].map((tick) =>
      svg("text", { x: x(tick), y: height - bottom + 16, "text-anchor": "middle" }, number(tick)),
    ),
    svg("text", { x: x(last / 2), y: height - 4, "text-anchor": "middle" }, axis),
    svg("polyline", { points: points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
  );
}

/** Each bin's probability as a bar, with its credible interval as a line. `top` is the scale's end. */
export function posteriorPlot(bins, top) {
  const [width, height, base] = [300, 110, 92];
  const step = (width - 30) / bins.length;
  const y = (p) => base - ((base - 8) * p) / top;
  const label = bins.map(({ bin, p }) => `${bin}: ${percent(p)}`).join(", ");
  return svg(
    "svg",
    { class: "plot small", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    svg("text", { x: 26, y: y(top) + 4, "text-anchor": "end" }, `${Math.round(100 * top)}%`),
    svg("line", { x1: 30, x2: width, y1: y(top), y2: y(top) }),
    bins.map(({ bin, p, interval }, i) => {
      const [start, isRange] = [30 + i * step, /^\d/.test(bin)];
      return [
        svg(
          "rect",
          { x: start + 1, width: step - 2, y: y(p), height: base - y(p) },
          svg("title", {}, `${bin}: ${percent(p)}`),
        ),
        svg("line", {
          class: "whisker",
          x1: start + step / 2,
          x2: start + step / 2,
          y1: y(interval[0]),
          y2: y(interval[1]),
        }),
        svg(
          "text",
          { x: isRange ? start : start + step / 2, y: height - 4, "text-anchor": "middle" },
          bin.split("-")[0],
        ),
      ];
    }),
  );
}
