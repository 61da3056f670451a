// How a learned rule is shown on any page.

import { h } from "./dom.js";

/** Its title, with its sentence beneath. */
export function ruleWords({ title, description }, prefix = "") {
  return h("span.sentence", title && h("b.title", prefix, title), description);
}

/** What the domain's words in some rules or findings mean. */
export function glossary(rules) {
  const terms = Object.entries(Object.assign({}, ...rules.map((rule) => rule.terms))).sort();
  return (
    terms.length > 0 &&
    h(
      "dl.terms",
      terms.map(([term, meaning]) => [h("dt", term), h("dd", meaning)]),
    )
  );
}

/** Each rule with its depth, and followed by its exceptions. One whose broader rule is absent stands alone. */
export function withExceptions(rules) {
  const names = new Set(rules.map((rule) => rule.name));
  const family = (rule, depth) => [
    { rule, depth },
    ...rules.filter((other) => other.exception_to === rule.name).flatMap((other) => family(other, depth + 1)),
  ];
  return rules.filter((rule) => !names.has(rule.exception_to)).flatMap((rule) => family(rule, 0));
}
