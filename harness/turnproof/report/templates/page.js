// Filters, links that open what they point at, and copy buttons. The page can be read without them.
"use strict";
const FIRST_CASES = 40;
const form = document.getElementById("filters");

function addCopyButtons() {
  if (!navigator.clipboard) return;
  for (const command of document.querySelectorAll(".command")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.addEventListener("click", async () => {
      const copying = navigator.clipboard.writeText(command.querySelector("pre").textContent);
      button.textContent = await copying.then(() => "Copied", () => "Not copied");
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    command.append(button);
  }
}

function setUpCases() {
  const more = document.getElementById("more");
  const cases = [...document.querySelectorAll(".case")].map((element) => ({
    element,
    words: [...element.querySelectorAll(":scope > summary .what, .rule")].map((e) => e.textContent).join(" ").toLowerCase(),
  }));

  function show(limit = FIRST_CASES, also = null) {
    const { text, ...chosen } = Object.fromEntries(new FormData(form));
    const words = text.toLowerCase().split(/\s+/);
    let matching = 0;
    for (const each of cases) {
      const matches =
        words.every((word) => each.words.includes(word)) &&
        Object.entries(chosen).every(([name, value]) => !value || each.element.dataset[name].split(" ").includes(value));
      matching += matches;
      each.element.hidden = !(matches && matching <= limit) && each.element !== also;
    }
    document.getElementById("shown").textContent = matching === cases.length ? matching : `${matching} of ${cases.length}`;
    more.hidden = matching <= limit;
    more.textContent = `Show all ${matching} cases`;
  }

  function clear() {
    for (const field of form.querySelectorAll("input, select")) field.value = "";
  }

  function reveal(hash) {
    const target = document.getElementById(hash.slice(1));
    if (!target?.matches("details")) return;
    if (target.hidden) {
      clear();
      show(FIRST_CASES, target);
    }
    target.open = true;
    target.scrollIntoView();
    target.querySelector("summary").focus({ preventScroll: true });
  }

  form.hidden = false;
  form.addEventListener("input", () => show());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => (clear(), show()));
  more.addEventListener("click", () => {
    const next = cases.filter(({ element }) => element.hidden);
    show(Infinity);
    next.find(({ element }) => !element.hidden)?.element.querySelector("summary").focus();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (link?.dataset.filter) {
      clear();
      for (const [name, value] of new URLSearchParams(link.dataset.filter)) form.elements[name].value = value;
      show();
    } else if (link) {
      reveal(link.hash);
    }
  });
  addEventListener("hashchange", () => reveal(location.hash));
  show();
  reveal(location.hash);
}

if (form) setUpCases();
addCopyButtons();
