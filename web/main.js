import { filesNote } from "./charts.js";
import { h } from "./dom.js";
import { label } from "./label.js";
import { lint } from "./lint.js";
import { report } from "./report.js";
import { dashboard, evaluation, explanation, gallery, layout } from "./results.js";

const pages = { report, label, lint, gallery, dashboard, explanation, evaluation, layout };
const content = JSON.parse(document.getElementById("content").textContent);
document
  .querySelector("main")
  .append(h("div", pages[content.page](content), content.files && h("footer", filesNote(content))));
