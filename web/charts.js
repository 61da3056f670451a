import { h, number } from "./dom.js";
import { standInRows, withStandInTracks } from "./stand-in.js";
import { treeList } from "./tree.js";

// A browser has few graphics contexts, so the charts that have left the page are freed before another is drawn.
const live = new Map();

async function drawWith(library, element, ...rest) {
  for (const [other, free] of live) if (!other.isConnected && live.delete(other)) free();
  live.set(element, await library(element, ...rest));
}

// SVG has an element for each mark, and a page with many more than this no longer scrolls.
const mostSvgMarks = 50_000;

async function vega(holder, { spec, tree, stand_in: standIn }, { tables, page }) {
  if (standIn) {
    await drawWith(globalThis.drawVega, holder, { ...spec, data: { values: standInRows(tree) } }, "svg");
    return "Stand-in data, made up from the fields' statistics";
  }
  const text = JSON.stringify(spec);
  const used = Object.entries(tables).filter(([name]) => text.includes(`{"name":"${name}"}`));
  // Vega writes into the rows that it is given.
  const datasets = Object.fromEntries(
    used.map(([name, { rows }]) => [name, rows.map((row) => ({ ...row }))]),
  );
  const isCrowded = !text.includes('"aggregate"') && used.some(([, { rows }]) => rows.length > mostSvgMarks);
  await drawWith(
    globalThis.drawVega,
    holder,
    { ...spec, datasets },
    isCrowded ? "canvas" : "svg",
    page === "dashboard",
  );
  const sample = used.find(([, { rows, of }]) => rows.length < of)?.[1];
  return sample && `A random sample of ${number(sample.rows.length)} of ${number(sample.of)} rows`;
}

async function gosling(holder, { spec }, { remote_data: mayFetch }) {
  const standIn = mayFetch ? null : withStandInTracks(spec);
  await drawWith(globalThis.drawGosling, holder, standIn ?? spec);
  return standIn && "Stand-in data; the spec's own is not loaded";
}

const image =
  (alt) =>
  (holder, { svg }) => {
    if (svg) holder.append(h("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
  };
const [sketch, drawn] = [image("A sketch of the layout"), image("The chart")];

/** Draws `content.pictures[index]`. `rival` is the index of the chart that it is compared with, if any. */
export function chartFigure(content, index, caption, rival) {
  const picture = content.pictures[index];
  const [holder, note] = [h("div.picture"), h("small.note")];
  const figure = h("figure", { "aria-busy": true }, caption && h("figcaption", caption), holder, note);
  const asTree = () => holder.replaceChildren(treeList(picture.tree, content.pictures[rival]?.tree));
  // A chart measures its text and its room, so it waits until it is on the page.
  setTimeout(async () => {
    try {
      const draw = { vega, gosling, sketch, drawn }[picture.kind] ?? asTree;
      const remark = figure.isConnected && (await draw(holder, picture, content));
      note.textContent = [remark, picture.reason].filter(Boolean).join(". ");
    } catch (error) {
      asTree();
      note.textContent = `This could not be drawn: ${error.message}`;
    }
    figure.removeAttribute("aria-busy");
  });
  return figure;
}

/** Whoever passes a page on should know whose rows go with it. */
export const filesNote = ({ files }) =>
  h(
    "p.note.files",
    files.length > 0
      ? `This page holds rows from: ${files.join(", ")}.`
      : "This page holds no rows of any table.",
  );

export const taskOf = (picture) => picture.tree.task;

/** Fields of interest are part of the question, but no chart shows them. */
export function interestOf(picture) {
  const fields = [picture.tree.field ?? []].flat().filter((field) => field.interesting);
  return fields.map((field) => field.name).join(", ");
}
