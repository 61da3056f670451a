import { chartFigure, interestOf, taskOf } from "./charts.js";
import {
  counted,
  disclosure,
  figureCard,
  h,
  heading,
  number,
  percent,
  section,
  signed,
  table,
} from "./dom.js";
import { accuracyTable, curvePlot, heaviestOf, weightBar } from "./plots.js";
import { glossary, ruleWords, withExceptions } from "./rules.js";

function pairView(content, { id, source, better, worse, inferred }) {
  const [task, interest] = [taskOf(content.pictures[better]), interestOf(content.pictures[better])];
  const facts = [
    id,
    id.startsWith(source) ? "" : source,
    task && `task: ${task}`,
    interest && `of interest: ${interest}`,
  ];
  return h(
    "div.example",
    h("p.note", facts.filter(Boolean).join(" · ")),
    h(
      "div.sides",
      chartFigure(content, better, inferred ? "Chosen" : "Labelled better", worse),
      chartFigure(content, worse, inferred ? "Passed over" : "Labelled worse", better),
    ),
  );
}

function examplesNote({ used, authors, first }) {
  return h(
    "p",
    `Labels are inferred from choices. Nobody compared these charts: each of ${counted(used, "example")}`,
    authors > 1 && ` by ${counted(authors, "author")}`,
    " is taken to beat the alternatives for its columns. So the rules say what people do, which need not be what reads best.",
    first &&
      ` Of ${counted(first.of, "example")} held out, ${percent(first.share)} come first. A tie counts in part.`,
  );
}

function revision(content) {
  const { summary, rules, flips } = content.result;
  const before = new Map(summary.reweighted.map(({ name, from }) => [name, `was ${signed(from)}`]));
  for (const name of summary.added) before.set(name, "new");
  const changed = rules.filter((rule) => before.has(rule.name));
  const heaviest = heaviestOf(changed.map((rule) => rule.weight));
  const line = (rule) =>
    h("div.line", weightBar(rule.weight, heaviest), ruleWords(rule), h("small.votes", before.get(rule.name)));
  const switchView = ({ from, to }) =>
    h(
      "div.example",
      h("div.sides", chartFigure(content, from, "Before", to), chartFigure(content, to, "Now", from)),
    );
  const group = (title, count, items, view) =>
    count > 0 &&
    disclosure([h("span.sentence", title), h("small.votes", number(count))], () => items.map(view));
  const pair = (one) => pairView(content, one);
  return section(
    "What changed",
    h(
      "p",
      `The base ranked ${percent(summary.base_accuracy)} of these pairs rightly. ${counted(rules.length - changed.length, "rule")} kept their weights.`,
      summary.dropped.length > 0 && ` Dropped: ${summary.dropped.join(", ")}.`,
      summary.probes &&
        ` The first recommendation changes for ${flips.probes.length} of ${summary.probes.count} made-up requests.`,
    ),
    h(
      "div.rules",
      changed.map(line),
      group("Pairs that are now right", summary.now_right.length, flips.now_right, pair),
      group("Pairs that are now wrong", summary.now_wrong.length, flips.now_wrong, pair),
      group("First recommendations that change", flips.probes.length, flips.probes, switchView),
    ),
    glossary(changed),
  );
}

function trust({ summary, holdout, audit }) {
  const sources = Object.keys(audit.sources);
  const isDerived = sources.some((source) => source.startsWith("rule-derived"));
  const interval =
    holdout &&
    `95% interval ${holdout.interval.map(percent).join(" to ")}, on ${counted(holdout.pairs, "pair")}`;
  return section(
    "How far to trust it",
    h(
      "div.cards",
      figureCard(
        holdout ? percent(holdout.accuracy) : "Unknown",
        holdout && summary.holdout_by !== "pair" ? `on ${summary.holdout_by}s held out` : "on pairs held out",
        interval ?? "No pairs were held out",
      ),
      figureCard(
        percent(summary.train_accuracy),
        "on its own pairs",
        "It was learned from these, so this flatters it",
      ),
      figureCard(
        percent(audit.accuracy_limit),
        "is the limit",
        `No rules can do better, given ${counted(audit.contradictions.count, "contradiction")}`,
      ),
    ),
    summary.examples && examplesNote(summary.examples),
    isDerived &&
      h(
        "p",
        "Some labels are rule-derived. Accuracy on those shows that the guidance was recovered, not that people agree.",
      ),
    holdout &&
      sources.length > 1 &&
      (sources.length > 6
        ? disclosure("Holdout accuracy by source", () => accuracyTable({ Holdout: holdout }))
        : accuracyTable({ Holdout: holdout })),
  );
}

function ruleDetail(content, rule) {
  const { pairs_for: votesFor, pairs_against: against, charts, stability, sources } = rule.evidence;
  const rows = Object.entries(sources).sort((a, b) => b[1].pairs_for - a[1].pairs_for);
  const examples = (title, pairs) =>
    pairs.length > 0 && [h("h3", title), pairs.map((pair) => pairView(content, pair))];
  return [
    h(
      "p",
      `${counted(votesFor, "pair")} for it and ${number(against)} against. It applies to ${counted(charts, "design")}, and holds up in ${Math.round(100 * stability)}% of refits on half the pairs.`,
    ),
    rule.inherited &&
      h(
        "p",
        `Apart from these, it inherits ${counted(rule.inherited.pairs_for, "pair")} for it and ${number(rule.inherited.pairs_against)} against, from ${counted(Object.keys(rule.inherited.sources).length, "source")}.`,
      ),
    h(
      "div.sides",
      h("pre", { tabindex: 0 }, rule.asp),
      table(
        ["Source", "For", "Against"],
        rows
          .slice(0, 8)
          .map(([source, votes]) => [source, number(votes.pairs_for), number(votes.pairs_against)]),
      ),
    ),
    examples("Pairs for it", rule.for),
    examples("A pair against it", rule.against),
  ];
}

const orders = {
  Strength: () => 0,
  "Rewards first": (rule) => rule.weight,
  "Penalties first": (rule) => -rule.weight,
  "Most pairs": (rule) => -rule.evidence.pairs_for,
  "Least stable": (rule) => rule.evidence.stability,
};

function ruleList(content) {
  const { rules } = content.result;
  const heaviest = heaviestOf(rules.map((rule) => rule.weight));
  const row = ({ rule, depth }) => {
    const votes = h(
      "small.votes",
      `${number(rule.evidence.pairs_for)} for · ${number(rule.evidence.pairs_against)} against`,
      rule.inherited && " · inherited",
      rule.written && " · written",
    );
    const words = ruleWords(rule, depth > 0 ? "Except: " : "");
    const details = disclosure([weightBar(rule.weight, heaviest), words, votes], () =>
      ruleDetail(content, rule),
    );
    words.classList.toggle("exception", depth > 0);
    words.style.setProperty("--depth", depth);
    return details;
  };
  const [list, tally] = [h("div.rules"), h("span.note", { role: "status" })];
  const search = h("input", {
    type: "search",
    placeholder: "Search the rules  ( / )",
    "aria-label": "Search the rules",
    oninput: update,
  });
  const order = h(
    "select",
    { "aria-label": "Sort the rules", onchange: update },
    Object.keys(orders).map((name) => h("option", name)),
  );
  function update() {
    const words = search.value.toLowerCase().split(/\s+/);
    const shown = rules.filter((rule) =>
      words.every((word) => `${rule.title} ${rule.description} ${rule.name}`.toLowerCase().includes(word)),
    );
    shown.sort((a, b) => orders[order.value](a) - orders[order.value](b));
    list.replaceChildren(...withExceptions(shown).map(row));
    tally.textContent = `${shown.length} of ${rules.length}`;
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  update();
  return section(
    "The rules",
    h(
      "p",
      "A chart costs the sum of the weights of all that it has, and lower is better. So a minus is a reward.",
    ),
    h("div.controls", search, order, tally),
    list,
    glossary(rules),
  );
}

function mistakes(content) {
  const { count, first } = content.result.mistakes;
  const summary = ({ id, lead }) => [
    h("span.sentence", id),
    h("small.votes", lead === 0 ? "tied" : `wrong by ${number(-lead)}`),
  ];
  const rows = first.map((pair) => disclosure(summary(pair), () => pairView(content, pair)));
  return section(
    "Pairs that it gets wrong",
    h(
      "p",
      count === 0
        ? "None of its own."
        : `${counted(count, "pair")} of its own, ties included. The worst come first.`,
    ),
    h(
      "div.rules",
      rows.slice(0, 6),
      rows.length > 6 && disclosure(`${rows.length - 6} more`, () => rows.slice(6)),
    ),
  );
}

const findings = {
  contradictions: [
    "Contradictions",
    (item) => `${item.one_way.join(", ")} against ${item.other_way.join(", ")}`,
  ],
  duplicates: ["Sets of duplicate pairs"],
  identical_sides: ["Pairs with one design on both sides"],
  absent: ["Properties that no chart has"],
  constant: ["Properties that never vary"],
  never_contrasted: ["Properties that never differ within a pair"],
  confounded: ["Sets of properties that always vary together"],
  misspellings: ["Likely misspellings", (item) => `${item.found}, for ${item.meant}`],
};

function auditList(audit) {
  const rows = Object.entries(findings)
    .filter(([key]) => audit[key].count > 0)
    .map(([key, [title, text]]) => {
      const { count, first } = audit[key];
      const items = () =>
        h(
          "ul",
          first.map((item) => h("li", text?.(item) ?? [item].flat().join(", "))),
          count > first.length && h("li", `and ${number(count - first.length)} more`),
        );
      return disclosure([h("span.sentence", title), h("small.votes", number(count))], items);
    });
  return section(
    "What the corpus cannot teach",
    rows.length > 0 ? h("div.rules", rows) : h("p", "The audit found nothing."),
  );
}

export function report(content) {
  const { summary, curve, audit } = content.result;
  const lead = `${counted(audit.designs, "distinct design")} from ${counted(Object.keys(audit.sources).length, "source")}, in the domain ${summary.domain}.`;
  return [
    heading(
      "Knowledge base",
      `${counted(summary.rules, "rule")} from ${counted(summary.pairs, "pair")}${summary.added ? " and a base" : ""}`,
      lead,
    ),
    trust(content.result),
    summary.added && revision(content),
    ruleList(content),
    section(
      "How they were selected",
      h(
        "p",
        `Selection weighed ${counted(summary.candidates, "candidate")} and stopped: ${summary.stopped_because}.`,
      ),
      curve.points.length > 1 && [
        curvePlot(curve),
        h(
          "p.note",
          "Cross-validated accuracy on the way. Selection chose by it, so expect less on new pairs.",
        ),
      ],
    ),
    mistakes(content),
    auditList(audit),
  ];
}
