import { chartFigure, filesNote, interestOf, taskOf } from "./charts.js";
import { counted, h, heading, number, section } from "./dom.js";
import { heaviestOf, weightBar } from "./plots.js";
import { glossary, ruleWords } from "./rules.js";

const actions = [
  { name: "left", key: "ArrowLeft", cap: "←", text: "Left is better" },
  { name: "tie", key: "ArrowDown", cap: "↓", text: "No preference" },
  { name: "right", key: "ArrowRight", cap: "→", text: "Right is better" },
  { name: "skip", key: "s", cap: "S", text: "Skip" },
  { name: "undo", key: "u", cap: "U", text: "Undo" },
];

// Nobody judges a pair in less time than this, so an answer that comes sooner was meant for the one before.
const leastLook = 350;

const staleMessages = {
  answer: "That was not saved: this pair was already answered in another tab.",
  undo: "Nothing was undone: the answers have changed in another tab. This page is now up to date.",
};

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function question(state) {
  const [task, interest] = [taskOf(state.pictures[0]), interestOf(state.pictures[0])];
  const facts = [task && `The task is ${task}.`, interest && `The field of interest is ${interest}.`].filter(
    Boolean,
  );
  return [
    facts.length > 0 && h("p.lead", facts.join(" ")),
    h("div.sides", chartFigure(state, 0, "Left", 1), chartFigure(state, 1, "Right", 0)),
    filesNote(state),
  ];
}

function ruleLines({ rules, pairs }) {
  const heaviest = heaviestOf(rules.map((rule) => rule.weight));
  const shown = rules.slice(0, 12);
  const lines = shown.map((rule) => h("div.line", weightBar(rule.weight, heaviest), ruleWords(rule)));
  return [
    h(
      "p.note",
      `${counted(rules.length, "rule")} from ${counted(pairs, "labelled pair")}. A minus is a reward.`,
    ),
    h("div.rules", lines),
    glossary(shown),
  ];
}

export function label({ remote_data }) {
  const [stage, learned] = [h("div.stage"), h("div.learned")];
  const [status, problem] = [h("p.note", { role: "status" }), h("p.fault", { role: "alert" })];
  const buttons = actions.map(({ name, key, cap, text }) =>
    h(
      `button.${name}`,
      { type: "button", "aria-keyshortcuts": key, onclick: (event) => event.detail < 2 && act(name) },
      h("kbd", cap),
      text,
    ),
  );
  const controls = h("div.buttons", buttons);
  let state = null;
  let isBusy = false;
  let poll = 0;

  async function showRules() {
    clearTimeout(poll);
    const rules = await (await fetch("rules")).json();
    learned.replaceChildren(...ruleLines(rules));
    if (!rules.current) poll = setTimeout(() => showRules().catch(() => {}), 300);
  }

  function show() {
    const done = h("p.lead", `Every pair has an answer. Now run: chartlore learn ${state.file} -o kb`);
    stage.replaceChildren(h("div", state.pair ? question({ ...state, remote_data }) : done));
    status.textContent = `${number(state.answered)} of ${number(state.total)} answered, and saved in ${state.file}`;
    for (const button of buttons)
      button.disabled = button.matches(".undo") ? state.answered === 0 : !state.pair;
  }

  function setBusy(busy) {
    isBusy = busy;
    if (busy) controls.setAttribute("aria-busy", true);
    else controls.removeAttribute("aria-busy");
    for (const button of buttons) button.setAttribute("aria-disabled", busy);
  }

  // The server replies once the answer is on disk, and only then does the page move on.
  async function request(path, body) {
    setBusy(true);
    try {
      const post = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      };
      const response = await fetch(path, body && post);
      const reply = await response.json();
      if (reply.error) throw new Error(reply.error);
      state = reply;
      problem.textContent = response.ok ? "" : staleMessages[path];
      show();
      showRules().catch(() => {});
      while (stage.querySelector("[aria-busy]")) await pause(20);
      if (body) await pause(leastLook);
    } catch (error) {
      problem.textContent = `That was not saved: ${error instanceof TypeError ? "chartlore label has stopped" : error.message}`;
    }
    setBusy(false);
  }

  function act(name) {
    if (isBusy || !state) return;
    if (name === "undo") request("undo", { revision: state.revision });
    else if (state.pair) request("answer", { id: state.pair.id, answer: name });
  }

  addEventListener("keydown", (event) => {
    const action = actions.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) act(action.name);
  });
  request("state");
  return [
    heading("Labelling", "Which chart is better?"),
    stage,
    h("div.answers", controls, problem, status),
    section("The rules so far", learned),
  ];
}
