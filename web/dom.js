// Elements are built from values and never from markup, so the users' text stays text.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(
    ...children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false),
  );
  return element;
}

/** `h("p.note", {title: "..."}, "text", child)`. The attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.join(" ");
  return filled(element, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const number = (value) => value.toLocaleString("en");
export const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
export const signed = (value) => (value < 0 ? `\u2212${-value}` : `+${value}`);
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function heading(kind, title, lead) {
  document.title = `${title} · Chartlore`;
  return h("header", h("p.kind", `Chartlore · ${kind}`), h("h1", title), lead && h("p.lead", lead));
}

export const section = (title, ...children) => h("section", h("h2", title), children);

export const figureCard = (value, name, note) =>
  h("div.card", h("strong", value), h("span", name), h("small", note));

export function table(headings, rows) {
  const row = (tag, cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, cell)),
    );
  return h(
    "div.scroll",
    h(
      "table",
      h("thead", row("th", headings)),
      h(
        "tbody",
        rows.map((cells) => row("td", cells)),
      ),
    ),
  );
}

/** A disclosure whose content is there only while it is open, since a browser can hold few live charts. */
export function disclosure(summary, content) {
  const details = h("details", h("summary", summary));
  details.addEventListener("toggle", () => {
    details.children[1]?.remove();
    if (details.open) details.append(h("div.inside", content()));
  });
  return details;
}
