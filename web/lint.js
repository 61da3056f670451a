// The page that `lint` writes.

import { chartFigure } from "./charts.js";
import { counted, h, heading } from "./dom.js";
import { glossary } from "./rules.js";

const findingsOf = (chart) => [...(chart.faults ?? []), ...(chart.suggestions ?? [])];

function findingItem({ severity, description, rule, line, place, fix, kind, terms }) {
  const where = line ? `line ${line}` : place;
  return h(
    `li.${severity}-finding`,
    h("b.severity", severity),
    h(
      "span",
      kind === "reward" && "It would cost less if this held: ",
      description,
      h("small.votes", [rule, where].filter(Boolean).join(", ")),
      fix && h("span.fix", `${severity === "suggestion" ? "Try" : "Fix"}: ${fix.says}`),
      glossary([{ terms }]),
    ),
  );
}

function chartSection(content, chart) {
  const findings = findingsOf(chart);
  const captions = chart.pictures.length > 1 ? ["Before", "After the fixes"] : ["As it is"];
  return h(
    "section",
    h("h2", chart.cell ? `${chart.file}, cell ${chart.cell}` : chart.file),
    chart.error && h("p.fault", chart.error),
    findings.length > 0
      ? h("ul.findings", findings.map(findingItem))
      : !chart.error && h("p", "No findings."),
    chart.not_judged?.length > 0 && h("p.note", `Not judged: ${chart.not_judged.join("; ")}.`),
    h(
      "div.sides",
      chart.pictures.map((index, side) => chartFigure(content, index, captions[side])),
    ),
  );
}

export function lint(content) {
  const charts = content.result;
  const count = (severity) =>
    charts.flatMap(findingsOf).filter((finding) => finding.severity === severity).length;
  const totals = ["fault", "warning", "suggestion"].map((severity) => counted(count(severity), severity));
  const gravity = (chart) =>
    chart.error ? 0 : ["fault", "warning", "suggestion", undefined].indexOf(findingsOf(chart)[0]?.severity);
  return [
    heading(
      "Lint",
      `${totals.join(", ")} in ${counted(charts.length, "chart")}`,
      charts.length > 1 && "The charts with the gravest findings come first.",
    ),
    charts.toSorted((a, b) => gravity(a) - gravity(b)).map((chart) => chartSection(content, chart)),
  ];
}
