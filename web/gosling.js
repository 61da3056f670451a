import { embed } from "gosling.js";
import { computeChromSizes } from "gosling.js/utils";

// HiGlass asks the network for chromosome sizes, which Gosling already knows.
const realFetch = globalThis.fetch.bind(globalThis);
globalThis.fetch = (address, options) => {
  const assembly = /gosling-lang\.org\/data\/(.*)\.chrom\.sizes$/.exec(String(address))?.[1];
  if (assembly === undefined) return realFetch(address, options);
  const sizes = Object.entries(computeChromSizes(assembly).size);
  return Promise.resolve(new Response(sizes.map((entry) => entry.join("\t")).join("\n")));
};

globalThis.drawGosling = (element, spec) => embed(element, spec, { padding: 0, margin: 0 });
