// The address after `#` says what the page shows, so that any view can be shared. addresses.py writes such addresses.
"use strict";
const FIRST_CAUSES = 15;
const FIRST_CASES = 40;
const FILTERS = ["q", "lane", "outcome", "profile", "with", "why", "client", "upstream", "model"];
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const viewOf = (hash) => Object.fromEntries(new URLSearchParams(hash.slice(1)));
const currentView = () => viewOf(location.hash);

function addressOf(view) {
  const fields = Object.entries(view).filter(([, value]) => value);
  return `#${new URLSearchParams(fields)}`.replace(/%2F|%3A/g, decodeURIComponent);
}

function changeView(changes) {
  history.replaceState(null, "", addressOf({ ...currentView(), ...changes }));
}

// A link that names filters gives a list of its own. Any other keeps the filters that the reader has set.
function withFilters(view) {
  if (FILTERS.some((name) => name in view)) return view;
  const current = currentView();
  return { ...view, ...Object.fromEntries(FILTERS.map((name) => [name, current[name]])) };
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
    const section = byId(`at=${view.at}`);
    if (section) goTo(section);
    arrive(view);
  }
  for (const form of all("form")) {
    const filter = (changes) => {
      if ("lane" in changes) changes.on = ""; // an open cause then shows its example on the new route
      changeView({ at: form.closest("section")?.querySelector("h2").id.slice(3), ...changes });
      refresh();
    };
    form.hidden = false;
    form.addEventListener("input", ({ target }) => filter({ [target.name]: target.value }));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("reset", () => filter(Object.fromEntries(FILTERS.map((name) => [name, ""]))));
  }
  addEventListener("hashchange", navigate);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = addressOf(withFilters(viewOf(link.hash)));
    if (address !== location.hash) history.pushState(null, "", address);
    navigate();
  });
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

// The filter `*:ROUTE` stands for every protocol and client on that route.
const isOnLane = (lane, chosen) => lane === chosen || chosen === `*:${lane.split(":")[1] ?? ""}`;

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

  const usualNote = byId("narrowed").textContent;

  function fillCause({ element, name, extras }, view) {
    const slot = element.querySelector(".extras");
    if (!slot.children.length) slot.innerHTML = extras;
    const examples = all(".example", element);
    const named = examples.find((each) => name === view.cause && each.dataset.on === view.on);
    const shown = named ?? examples.find((each) => isOnLane(each.dataset.lane, view.lane)) ?? examples[0];
    for (const each of examples) each.hidden = each.dataset.on !== shown.dataset.on;
    addCopyButtons(element);
  }
  const showCauses = foldedList("causes", FIRST_CAUSES, 500, (rows) => {
    for (const cause of causes) cause.element.hidden = !rows.includes(cause);
    for (const cause of rows) fillCause(cause, currentView());
  });
  const showCases = foldedList("cases", FIRST_CASES, 500, (rows) => {
    for (const row of rows) row.element ??= document.createRange().createContextualFragment(row.html).firstElementChild;
    caseList.replaceChildren(...rows.map((row) => row.element));
    addCopyButtons(caseList);
  });

  function show(view) {
    const isChosen = (row, name) => !view[name] || row[name] === view[name];
    const fitsLane = (lane) => !view.lane || isOnLane(lane, view.lane);
    const fitsCause = (row) => row.lanes.some(fitsLane) && hasWords(row, view);
    const fitsCase = (row) =>
      fitsLane(row.lane) &&
      ["outcome", "profile", "why"].every((name) => isChosen(row, name)) &&
      (!view.with || row.with.split(" ").includes(view.with)) &&
      hasWords(row, view);
    showCauses(causes, fitsCause, (row) => row.name === view.cause);
    showCases(cases, fitsCase, (row) => row.id === view.case);
    for (const panel of all(".panel")) panel.hidden = !isOnLane(panel.firstElementChild.dataset.lane, view.lane);
    const route = all("[name=lane] option").find((option) => view.lane && option.value === view.lane);
    byId("narrowed").textContent = route?.textContent ?? usualNote;
    tellWhatIsMissing(view);
  }

  function tellWhatIsMissing(view) {
    const missing = [];
    if (view.cause && !causes.some((row) => row.name === view.cause)) missing.push(`cause ${view.cause}`);
    if (view.case && !cases.some((row) => row.id === view.case)) missing.push(`case ${view.case}`);
    if (view.lane && !cases.some((row) => isOnLane(row.lane, view.lane))) missing.push(`route ${view.lane}`);
    byId("missing").hidden = !missing.length;
    byId("missing").textContent = `This report has no ${missing.join(" and no ")}. The address may be of another run.`;
  }

  function arrive(view) {
    const row = causes.find((each) => each.name === view.cause) ?? cases.find((each) => each.id === view.case);
    if (!byId("missing").hidden) scrollTo(0, 0);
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
    const { name, id } = opened.dataset;
    const view = currentView();
    const isInAddress = name ? name === view.cause : id === view.case;
    if (!opened.open) changeView({ cause: name, case: id, on: "", turn: "", at: "" });
    else if (isInAddress) changeView({ cause: "", case: "", on: "", turn: "" });
  });
  follow(show, arrive);
}

// `Qwen/Qwen3-32B` finds Qwen3, and `qwen` finds every Qwen.
function isModel(name, typed) {
  const [own, wanted] = [name, typed].map((text) => text.toLowerCase().replace(/[^a-z0-9]/g, ""));
  return own.includes(wanted) || wanted.includes(own);
}

function showModels(typed) {
  const rows = all("#models tbody tr");
  const maker = typed.split("/").at(-1).match(/[a-z]+/i)?.[0] ?? typed;
  const wanted = rows.some((row) => isModel(row.dataset.name, typed)) ? typed : maker;
  for (const row of rows) row.hidden = !isModel(row.dataset.name, wanted);
  for (const table of all("#models .list")) table.hidden = !table.querySelector("tbody tr:not([hidden])");
  for (const others of all("#models details")) {
    others.hidden = others.querySelector(".list").hidden;
    if (byId("models").querySelector(".list").hidden) others.open = true;
  }
  return rows.some((row) => !row.hidden);
}

function showMatrix({ client, upstream, model, at }) {
  for (const section of all("[data-client]")) {
    for (const cell of all("[data-column]", section)) cell.hidden = Boolean(upstream) && cell.dataset.column !== upstream;
    for (const row of all("tbody tr", section)) row.hidden = !row.querySelector("td:not([hidden]) a");
    const isOther = client ? section.dataset.client !== client : Boolean(model && !upstream) && at !== "clients";
    section.hidden = isOther || !section.querySelector("tbody tr:not([hidden])");
  }
  const wantsModels = model || at === "models" || !(client || upstream);
  if (byId("models")) byId("models").hidden = !showModels(model ?? "") || !wantsModels;
  byId("nothing").hidden = all("#matrix section").some((section) => !section.hidden);
}

addCopyButtons(document.querySelector("main > section:last-child") ?? document);
if (byId("matrix")) follow(showMatrix);
else setUpReport(byId("case-list")).then(() => (document.body.dataset.ready = ""));
