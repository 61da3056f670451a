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

/** Resolves, once the tracks are on the page, to what frees them. */
globalThis.drawGosling = async (element, spec) => {
  const { _hgApi: higlass } = await embed(element, fitted(spec, element.clientWidth), {
    padding: 0,
    margin: 0,
  });
  return () => {
    const { gl } = higlass.pixiRenderer;
    // `embed` keeps its React root to itself, so HiGlass is told directly to let go of its graphics.
    higlass.componentWillUnmount();
    // Pixi leaves its context to the garbage collector, and a browser blanks the oldest when it has 16.
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
  };
};
