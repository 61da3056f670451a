// package.json holds d3-format at 3.1.0, since later ones make the axes of narrow tracks throw.
import { compile, embed } from "gosling.js";
import { computeChromSizes } from "gosling.js/utils";

// HiGlass asks the network for chromosome sizes, which Gosling already knows.
const realFetch = globalThis.fetch.bind(globalThis);
globalThis.fetch = (address, options) => {
  const assembly = /gosling-lang\.org\/data\/(.*)\.chrom\.sizes$/.exec(String(address))?.[1];
  if (assembly === undefined) return realFetch(address, options);
  const sizes = Object.entries(computeChromSizes(assembly).size);
  return Promise.resolve(new Response(sizes.map((entry) => entry.join("\t")).join("\n")));
};

/** HiGlass measures itself on the screen, so CSS cannot shrink it. The spec's own sizes are scaled instead. */
function scaled(node, scale, inheritedWidth = 600) {
  const result = { ...node };
  const width = node.width ?? inheritedWidth;
  if (!node.views) result.width = Math.round(width * scale);
  if (node.height >= 200) result.height = Math.round(node.height * scale);
  for (const key of ["xOffset", "yOffset"]) if (node[key]) result[key] = node[key] * scale;
  if (node.views) result.views = node.views.map((view) => scaled(view, scale));
  if (node.tracks) result.tracks = node.tracks.map((track) => scaled(track, scale, width));
  return result;
}

function fitted(spec, room) {
  let width = 0;
  compile(spec, (_, size) => {
    width = size.width;
  });
  return width > room ? scaled(spec, Math.max(0.3, (room - 40) / width)) : spec;
}

// A browser blanks its oldest graphics context when it has 16. So a page keeps fewer charts running than that,
// and turns the oldest into a still picture, once that has had time to draw.
const mostRunning = 8;
const drawingTime = 1500;
const running = new Set();

function stop(chart) {
  if (!running.delete(chart)) return;
  const { gl } = chart.higlass.pixiRenderer;
  // `embed` keeps its React root to itself, so HiGlass is told directly to let go of its graphics.
  chart.higlass.componentWillUnmount();
  gl?.getExtension("WEBGL_lose_context")?.loseContext(); // which Pixi leaves to the garbage collector
}

async function freeze(chart) {
  await chart.drawn;
  if (!running.has(chart)) return;
  const { pixiRenderer, pixiStage } = chart.higlass;
  const still = chart.element.firstChild.cloneNode(true);
  pixiRenderer.render(pixiStage);
  still.querySelector("canvas").getContext("2d").drawImage(pixiRenderer.view, 0, 0);
  stop(chart);
  chart.element.replaceChildren(still);
}

async function start(element, spec) {
  if (running.size >= mostRunning) await freeze([...running][0]);
  const api = await embed(element, fitted(spec, element.clientWidth), { padding: 0, margin: 0 });
  const drawn = new Promise((resolve) => setTimeout(resolve, drawingTime));
  const chart = { element, higlass: api._hgApi, drawn };
  running.add(chart);
  return () => stop(chart);
}

let lastStart = Promise.resolve();

/** Resolves, once the tracks are on the page, to what frees them. Charts start in turn, so that they can be counted. */
globalThis.drawGosling = (element, spec) => {
  const started = lastStart.then(() => start(element, spec));
  lastStart = started.catch(() => {});
  return started;
};
