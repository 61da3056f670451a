// The pages that `recommend`, `dashboard`, `explain`, `eval` and `layout fit` write.

import { chartFigure } from "./charts.js";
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
import { accuracyTable, heaviestOf, posteriorPlot, weightBar } from "./plots.js";
import { glossary, ruleWords } from "./rules.js";

export function gallery(content) {
  const caption = ({ summary, cost, reason }, index) => [
    h("b", `${index + 1}. ${summary}`),
    h("small.votes", `costs ${number(cost)}`),
    reason && h("small.note", reason),
  ];
  return [
    heading("Recommendations", counted(content.result.length, "chart"), "Lower cost is better."),
    h(
      "div.sides",
      content.result.map((chart, index) => chartFigure(content, index, caption(chart, index))),
    ),
  ];
}

export function dashboard(content) {
  const reasons = content.result.map(({ title, reason }) => h("li", h("b", `${title}. `), reason));
  const hint = "Click a bar or drag across a chart to filter the others. Double-click to clear.";
  return h(
    "div.dashboard",
    chartFigure(content, 0, h("small.note", hint)),
    section("Why these charts", h("ul", reasons)),
  );
}

const abridged = (items) =>
  items.slice(0, 3).join(", ") + (items.length > 3 ? ` and ${items.length - 3} more` : "");

export function explanation(content) {
  const { result } = content;
  const charts = result.charts ?? [result];
  const amount = (rule) => rule.difference ?? rule.cost;
  const heaviest = heaviestOf(result.rules.map(amount));
  const places = (rule) =>
    [...new Set(rule.places ?? [...rule.first.places, ...rule.second.places])].map(
      (place) => place || "the chart",
    );
  const line = (rule, cost) =>
    h("div.line", weightBar(cost, heaviest), ruleWords(rule), h("small.votes", abridged(places(rule))));
  const figures = charts.map(({ file, cost, faults, warnings }, index) => {
    const caption = [
      h("b", file),
      h("small.votes", `costs ${number(cost)}`),
      faults.map((fault) => h("span.fault", `Fault at ${fault.place || "the chart"}: ${fault.description}`)),
      warnings.map(({ place, description }) =>
        h("span.fault", `Warning at ${place || "the chart"}: ${description}`),
      ),
    ];
    return chartFigure(content, index, caption, 1 - index);
  });
  if (!result.charts) {
    return [
      heading("Explanation", `It costs ${number(result.cost)}`, "Lower is better."),
      h("div.sides", figures),
      section(
        "The rules that apply",
        h(
          "div.rules",
          result.rules.map((rule) => line(rule, rule.cost)),
        ),
        glossary(result.rules),
      ),
    ];
  }
  const favouring = charts.map(({ file }, side) => {
    const rules = result.rules.filter((rule) => rule.difference > 0 === (side === 0));
    return (
      rules.length > 0 &&
      section(
        `In favour of ${file}`,
        h(
          "div.rules",
          rules.map((rule) => line(rule, Math.sign(rule.weight) * Math.abs(rule.difference))),
        ),
      )
    );
  });
  const title =
    result.difference === 0
      ? "They cost the same"
      : `The ${result.difference > 0 ? "first" : "second"} is better by ${number(Math.abs(result.difference))}`;
  return [heading("Comparison", title), h("div.sides", figures), favouring, glossary(result.rules)];
}

export function evaluation({ result }) {
  const { against, difference } = result;
  const points = (value) => signed(Number((100 * value).toFixed(1)));
  const card = (one, name) =>
    figureCard(
      percent(one.accuracy),
      name,
      `95% interval ${one.interval.map(percent).join(" to ")}, with ${Math.round(one.rules)} rules`,
    );
  return [
    heading(
      "Evaluation",
      `Accuracy over ${counted(result.splits, "split")}`,
      "Each pair is scored by rules that were learned without it.",
    ),
    h(
      "div.cards",
      card(result, "learned"),
      against && card(against, "the other rules"),
      difference &&
        figureCard(
          points(difference.mean),
          "points ahead",
          `${difference.interval.map(points).join(" to ")}, p = ${difference.p.toPrecision(2)}`,
        ),
    ),
    section("By source", accuracyTable(against ? { Learned: result, Other: against } : { Learned: result })),
  ];
}

const metrics = {
  mar: "Largest view's share (MAR)",
  waar: "Average aspect ratio (WAAR)",
  topology: "Topology",
};

function posteriors(groups) {
  const top = (metric) =>
    Math.ceil(10 * Math.max(...groups.flatMap((group) => group[metric].bins.map((bin) => bin.interval[1])))) /
    10;
  return groups.map((group) => [
    h("h3", Object.values(group.given)[0] ?? "All", h("small.votes", counted(group.layouts, "layout"))),
    h(
      "div.cards",
      Object.entries(metrics).map(([metric, title]) =>
        h("div", h("small.note", title), posteriorPlot(group[metric].bins, top(metric))),
      ),
    ),
  ]);
}

export function layout({ result }) {
  const { validation, pooling } = result;
  const byFactor = Map.groupBy(result.posteriors.slice(1), (group) => Object.keys(group.given)[0]);
  const tests = (wanted) =>
    table(
      ["Factor", "and", "χ²", "df", "Adjusted p", "log₁₀ Bayes factor"],
      result.tests
        .filter(wanted)
        .map((test) => [
          test.a,
          test.b,
          test.chi2.toFixed(2),
          test.df,
          test.p_adjusted.toPrecision(2),
          test.log10_bayes_factor.toFixed(1),
        ]),
    );
  const losses = ([metric, loss]) => [
    metrics[metric],
    ...Object.values(loss).map((value) => value.toFixed(3)),
    Object.keys(pooling[metric]).join(", ") || "nothing",
  ];
  return [
    heading(
      "Layout model",
      counted(result.layouts, "layout"),
      "Bars are predictive probabilities, and lines their 95% credible intervals.",
    ),
    section(
      "Posteriors",
      posteriors(result.posteriors.slice(0, 1)),
      h(
        "div.rules",
        [...byFactor].map(([factor, groups]) => disclosure(`By ${factor}`, () => posteriors(groups))),
      ),
    ),
    validation &&
      section(
        "Cross-validated log-loss",
        table(
          ["Metric", "No factors", "All factors", "Pooled", "By"],
          Object.entries(validation.log_loss).map(losses),
        ),
        h(
          "p",
          `A held-out layout outscores ${percent(validation.beats_random_slicing)} of random slicings of its views.`,
        ),
      ),
    section(
      "What depends on what",
      tests((test) => test.p_adjusted < 0.05),
      h(
        "div.rules",
        disclosure("The other tests", () => tests((test) => test.p_adjusted >= 0.05)),
      ),
    ),
  ];
}
