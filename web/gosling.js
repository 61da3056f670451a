import { GoslingComponent } from "gosling.js";
import { computeChromSizes } from "gosling.js/utils";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

// HiGlass asks the network for chromosome sizes, which Gosling already knows.
const realFetch = globalThis.fetch.bind(globalThis);
globalThis.fetch = (address, options) => {
  const assembly = /gosling-lang\.org\/data\/(.*)\.chrom\.sizes$/.exec(String(address))?.[1];
  if (assembly === undefined) return realFetch(address, options);
  const sizes = Object.entries(computeChromSizes(assembly).size);
  return Promise.resolve(new Response(sizes.map((entry) => entry.join("\t")).join("\n")));
};

/** Resolves, once the tracks are on the page, to what frees them. */
globalThis.drawGosling = async (element, spec) => {
  const root = createRoot(element);
  root.render(createElement(GoslingComponent, { spec, padding: 0, margin: 0 }));
  for (let tries = 0; element.isConnected && !element.querySelector("canvas"); tries += 1) {
    if (tries === 200) throw new Error("Gosling drew nothing");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return () => root.unmount();
};
