// The address after `#` says what the page shows, so that any view can be shared. addresses.py writes such addresses.
"use strict";
const FIRST_CAUSES = 15;
const FIRST_CASES = 40;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const currentView = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function changeView(changes) {
  const fields = Object.entries({ ...currentView(), ...changes }).filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(fields)}`.replace(/%2F|%3A/g, decodeURIComponent));
}

function goTo(element, focused = element) {
  element.scrollIntoView();
  focused.focus({ preventScroll: true });
}

// Calls `show(view)` whenever the address or a filter changes. `arrive(view)` follows, unless it was a filter.
function follow(show, arrive = () => {}) {
  const fields = all("form input, form select");
  function refresh() {
    const view = currentView();
    for (const field of fields) if (field.value !== (view[field.name] ?? "")) field.value = view[field.name] ?? "";
    show(view);
  }
  function navigate() {
    refresh();
    const view = currentView();
    if (byId(`at=${view.at}`)) goTo(byId(`at=${view.at}`));
    arrive(view);
  }
  for (const form of all("form")) {
    const filter = (changes) => {
      changeView({ cause: "", case: "", turn: "", at: form.closest("section")?.querySelector("h2").id.slice(3), ...changes });
      refresh();
    };
    form.hidden = false;
    form.addEventListener("input", ({ target }) => filter({ [target.name]: target.value }));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("reset", () => filter(Object.fromEntries([...fields.map(({ name }) => [name, ""]), ["lane", ""]])));
  }
  addEventListener("hashchange", navigate);
  document.addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && navigate());
  navigate();
}

function addCopyButtons(within) {
  for (const command of all(".command:not(.copies)", within)) {
    const text = command.querySelector("pre");
    const bugReport = command.closest(".bug");
    const label = bugReport ? "Copy as a bug report" : "Copy";
    const button = Object.assign(document.createElement("button"), { type: "button", className: "copy", textContent: label });
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.textContent);
        button.textContent = "Copied";
      } catch {
        // A page that is served without TLS has no clipboard.
        if (bugReport) bugReport.open = true;
        getSelection().selectAllChildren(text);
        button.textContent = "Selected: copy it";
      }
      setTimeout(() => (button.textContent = label), 2000);
    });
    command.classList.add("copies");
    if (bugReport) bugReport.before(button);
    else command.append(button);
  }
}

// The large ones of the page's parts, each as a list of HTML that the report's templates have written and escaped.
async function packedParts(list) {
  if (!list.dataset.packed) return {};
  const bytes = Uint8Array.from(atob(list.dataset.packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&#34;": '"', "&quot;": '"', "&#39;": "'", "&nbsp;": "\u00a0" };
const unescaped = (html) => html.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);
const textOf = (html) => unescaped(html.replace(/<\w+(?:\s+[\w-]+(?:="[^"]*")?)*>|<\/\w+>/g, "")).toLowerCase();

// Thousands of cases are too many to make elements of, so filters read them as text.
function caseFrom(html) {
  const attributes = [...html.slice(0, html.indexOf("<summary>")).matchAll(/ data-(\w+)="([^"]*)"/g)];
  return { html, ...Object.fromEntries(attributes.map(([, name, value]) => [name, unescaped(value)])) };
}

function hasWords(row, view) {
  const words = (view.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  return words.every((word) => (row.text ??= textOf(row.html)).includes(word));
}

// Shows the first of the rows that match, and the one that the address names.
function foldedList(noun, first, step, draw) {
  const more = byId(`more-${noun}`);
  const status = byId(`${noun}-shown`);
  const usualStatus = status.textContent;
  let matching = [];
  let limit = first;
  let wanted;
  function redraw() {
    const rows = matching.slice(0, limit);
    draw(wanted && !rows.includes(wanted) ? [wanted, ...rows] : rows);
    if (!more) return;
    more.hidden = matching.length <= limit;
    more.textContent = `Show ${Math.min(step, matching.length - limit)} more ${noun}`;
  }
  more?.addEventListener("click", () => {
    const next = matching[limit];
    limit += step;
    redraw();
    next.element.querySelector("summary").focus();
  });
  return (rows, matches, isWanted) => {
    [matching, wanted, limit] = [rows.filter(matches), rows.find(isWanted), first];
    const counted = `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
    status.textContent = matching.length === rows.length ? usualStatus : `${counted} match the filters.`;
    redraw();
  };
}

async function setUpReport(caseList) {
  const packed = await packedParts(caseList);
  const unpacked = all(".case", caseList).map((each) => each.outerHTML);
  const cases = [...(packed.cases ?? []), ...unpacked, ...(packed.left_out ?? [])].map(caseFrom);
  const causes = all(".cause").map((element, place) => ({
    element,
    name: element.dataset.name,
    lanes: JSON.parse(element.dataset.lanes),
    extras: packed.extras?.[place],
    html: element.innerHTML + (packed.extras?.[place] ?? ""),
  }));

  function fillCause({ element, extras }, lane) {
    const slot = element.querySelector(".extras");
    if (!slot.children.length) slot.innerHTML = extras;
    const examples = all(".example", element);
    const shown = examples.find((each) => each.dataset.lane === lane) ?? examples[0];
    for (const each of examples) each.hidden = each.dataset.lane !== shown.dataset.lane;
    addCopyButtons(element);
  }
  const showCauses = foldedList("causes", FIRST_CAUSES, 500, (rows) => {
    for (const cause of causes) cause.element.hidden = !rows.includes(cause);
    for (const cause of rows) fillCause(cause, currentView().lane);
  });
  const showCases = foldedList("cases", FIRST_CASES, 500, (rows) => {
    for (const row of rows) row.element ??= document.createRange().createContextualFragment(row.html).firstElementChild;
    caseList.replaceChildren(...rows.map((row) => row.element));
    addCopyButtons(caseList);
  });

  function show(view) {
    const isChosen = (row, name) => !view[name] || row[name] === view[name];
    const fitsCause = (row) => (!view.lane || row.lanes.includes(view.lane)) && hasWords(row, view);
    const fitsCase = (row) =>
      ["lane", "outcome", "profile"].every((name) => isChosen(row, name)) &&
      (!view.with || row.with.split(" ").includes(view.with)) &&
      hasWords(row, view);
    showCauses(causes, fitsCause, (row) => row.name === view.cause);
    showCases(cases, fitsCase, (row) => row.id === view.case);
  }

  function arrive(view) {
    const row = causes.find((each) => each.name === view.cause) ?? cases.find((each) => each.id === view.case);
    if (!row) return;
    for (const { element } of [...causes, ...cases]) if (element) element.open = false;
    for (const exchange of all(".wire", row.element)) exchange.open = false;
    row.element.open = true;
    const turn = all("[data-turn]", row.element).find((each) => each.dataset.turn === view.turn);
    const traffic = turn ? all(".wire", turn) : [];
    for (const exchange of traffic) exchange.open = true;
    goTo(row.element, (traffic[0] ?? row.element).querySelector("summary"));
    if (traffic.length && turn.getBoundingClientRect().top > innerHeight / 2) turn.scrollIntoView();
  }

  document.addEventListener("click", ({ target }) => {
    const opened = target.closest("summary")?.parentElement;
    if (!opened?.matches(".cause, .case")) return;
    const { name, id } = opened.open ? {} : opened.dataset;
    changeView({ cause: name, case: id, turn: "", at: "" });
  });
  follow(show, arrive);
}

function showMatrix({ client, upstream }) {
  for (const cell of all("[data-upstream]")) cell.hidden = Boolean(upstream) && cell.dataset.upstream !== upstream;
  for (const row of all(".grid tbody tr")) row.hidden = !row.querySelector("td:not([hidden]) a");
  for (const section of all("[data-client]")) {
    const isOther = Boolean(client) && section.dataset.client !== client;
    section.hidden = isOther || !section.querySelector("tbody tr:not([hidden])");
  }
  byId("nothing").hidden = all("[data-client]").some((section) => !section.hidden);
}

addCopyButtons(document.querySelector("main > section:last-child") ?? document);
if (byId("matrix")) follow(showMatrix);
else setUpReport(byId("case-list")).then(() => (document.body.dataset.ready = ""));
