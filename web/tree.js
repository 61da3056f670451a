import { h } from "./dom.js";

/** A tree's values by their paths. */
function leavesOf(node, path = "") {
  if (node === null || typeof node !== "object") return [[path, String(node)]];
  if (Array.isArray(node) && node.every((item) => typeof item !== "object")) return [[path, node.join(", ")]];
  return Object.entries(node).flatMap(([key, inner]) =>
    leavesOf(inner, Array.isArray(node) ? `${path} ${Number(key) + 1}` : `${path && `${path} › `}${key}`),
  );
}

/** Lists reorder when one item changes, so each item goes to the position of its likest in `model`. */
function aligned(node, model) {
  if (node === null || typeof node !== "object" || model === null || typeof model !== "object") return node;
  if (!Array.isArray(node))
    return Object.fromEntries(Object.entries(node).map(([key, inner]) => [key, aligned(inner, model[key])]));
  if (!Array.isArray(model) || node.length > 50) return node;
  const left = [...node];
  const placed = model.slice(0, node.length).map((wanted) => {
    const known = new Set(leavesOf(wanted).map(String));
    const shared = left.map((item) => leavesOf(item).filter((leaf) => known.has(String(leaf))).length);
    return aligned(left.splice(shared.indexOf(Math.max(...shared)), 1)[0], wanted);
  });
  return [...placed, ...left];
}

/** A tree as a list. What `other` lacks or has differently comes first, and is marked. */
export function treeList(tree, other) {
  const theirs = new Map(other ? leavesOf(aligned(other, tree)) : []);
  const leaves = leavesOf(tree).map(([path, value]) => ({
    path,
    value,
    differs: Boolean(other) && theirs.get(path) !== value,
  }));
  const line = ({ path, value, differs }) =>
    h(differs ? "li.differs" : "li", h("span", path), h(differs ? "mark" : "span", value));
  return h("ul.tree", { tabindex: 0 }, leaves.sort((a, b) => b.differs - a.differs).map(line));
}
