import { h, number } from "./dom.js";
import { standInRows, withStandInTracks } from "./stand-in.js";
import { treeList } from "./tree.js";

// A browser has few graphics contexts, so the charts that have left the page are freed before another is drawn.
const live = new Map();

async function drawWith(library, element, spec) {
  for (const [other, free] of live) if (!other.isConnected && live.delete(other)) free();
  live.set(element, await library(element, spec));
}

async function vega(holder, { spec, tree, stand_in: standIn }, { tables }) {
  if (standIn) {
    await drawWith(globalThis.drawVega, holder, { ...spec, data: { values: standInRows(tree) } });
    return "Stand-in data, made up from the fields' statistics";
  }
  const used = Object.entries(tables).filter(([name]) => JSON.stringify(spec).includes(`{"name":"${name}"}`));
  const datasets = Object.fromEntries(used.map(([name, { rows }]) => [name, structuredClone(rows)]));
  await drawWith(globalThis.drawVega, holder, { ...spec, datasets });
  const sample = used.find(([, { rows, of }]) => rows.length < of)?.[1];
  return sample && `A sample of ${number(sample.rows.length)} of ${number(sample.of)} rows`;
}

async function gosling(holder, { spec }, { remote_data: mayFetch }) {
  const standIn = mayFetch ? null : withStandInTracks(spec);
  await drawWith(globalThis.drawGosling, holder, standIn ?? spec);
  return standIn && "Stand-in data; the spec's own is not loaded";
}

function sketch(holder, picture) {
  holder.append(
    h("img", { alt: "A sketch of the layout", src: `data:image/svg+xml,${encodeURIComponent(picture.svg)}` }),
  );
}

/** Draws `content.pictures[index]`. `rival` is the index of the chart that it is compared with, if any. */
export function chartFigure(content, index, caption, rival) {
  const picture = content.pictures[index];
  const [holder, note] = [h("div.picture"), h("small.note")];
  const figure = h("figure", { "aria-busy": true }, caption && h("figcaption", caption), holder, note);
  const asTree = () => holder.replaceChildren(treeList(picture.tree, content.pictures[rival]?.tree));
  // A chart measures its text and its room, so it waits until it is on the page.
  setTimeout(async () => {
    try {
      const draw = { vega, gosling, sketch }[picture.kind] ?? asTree;
      if (figure.isConnected) note.textContent = (await draw(holder, picture, content)) || "";
    } catch (error) {
      asTree();
      note.textContent = `This could not be drawn: ${error.message}`;
    }
    figure.removeAttribute("aria-busy");
  });
  return figure;
}

export const taskOf = (picture) => picture.tree.task;

/** Fields of interest are part of the question, but no chart shows them. */
export function interestOf(picture) {
  const fields = [picture.tree.field ?? []].flat().filter((field) => field.interesting);
  return fields.map((field) => field.name).join(", ");
}
