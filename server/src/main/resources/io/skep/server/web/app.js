// Every value from the server reaches the page as a text node, never as markup.

const REFRESH_MILLIS = 1000;
const MAX_ROWS = 500;

const byId = (id) => document.getElementById(id);

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

async function call(path, options) {
  const reply = await fetch(new URL(`api/${path}`, location.origin + location.pathname), options);
  if (!reply.ok) {
    throw new Error(await reply.text());
  }
  return reply;
}

const load = async (path) => (await call(path)).json();

// ---- Values

const count = (number) => (number < 0 ? "" : number.toLocaleString());
const time = (millis) => new Date(millis).toLocaleString([], { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" });

function duration(millis) {
  const minutes = Math.floor(millis / 60000);
  if (millis < 1000) return `${millis} ms`;
  if (minutes < 1) return `${(millis / 1000).toFixed(1)} s`;
  if (minutes < 60) return `${minutes} min ${Math.floor(millis / 1000) % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function size(bytes) {
  const units = ["B", "KB", "MB", "GB", "TB"];
  const unit = Math.min(units.length - 1, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Math.round(bytes / 1024 ** unit)} ${units[unit]}`;
}

// ---- Parts

const card = (label, value) => element("div", {}, element("dt", {}, label), element("dd", {}, value));
const notice = (text) => element("p", { class: "panel empty" }, text);

function badge(state) {
  const word = state.toLowerCase();
  return element("span", { class: `state ${word}` }, word.replace("_", " "));
}

function controls(query) {
  if (query.state !== "RUNNING" && query.state !== "QUEUED") {
    return "";
  }
  return element(
    "span",
    { class: "controls" },
    element("progress", { value: query.progress, "aria-label": "Progress" }),
    element("button", { "data-cancel": query.id }, "Cancel"),
  );
}

/** Each column is its title, its class, and the function that gives a row's cell. */
function table(rows, columns, whenEmpty) {
  const wanted = byId("filter").value.toLowerCase();
  const matching = rows.filter((row) => Object.values(row).join(" ").toLowerCase().includes(wanted));
  if (matching.length === 0) {
    return [notice(rows.length === 0 ? whenEmpty : "Nothing matches the filter.")];
  }
  const head = columns.map(([title, style]) => element("th", { class: style }, title));
  const body = matching
    .slice(0, MAX_ROWS)
    .map((row) => element("tr", {}, ...columns.map(([, style, cell]) => element("td", { class: style }, cell(row)))));
  const grid = element("table", {}, element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...body));
  const rest = matching.length - MAX_ROWS;
  return [element("div", { class: "panel" }, grid), rest > 0 ? element("p", {}, `${count(rest)} more; use the filter.`) : ""];
}

// ---- Pages

async function queriesPage() {
  const link = (query) => element("a", { href: `#query/${encodeURIComponent(query.id)}` }, query.text);
  const columns = [
    ["State", "", (query) => badge(query.state)],
    ["Statement", "statement", link],
    ["User", "", (query) => query.user],
    ["Started", "", (query) => time(query.started)],
    ["Time", "number", (query) => duration(query.elapsed)],
    ["Rows", "number", (query) => count(query.rows)],
    ["", "", controls],
  ];
  return table(await load("queries"), columns, "No statement has run yet.");
}

async function queryPage(id) {
  const query = await load(`query?id=${id}`);
  const { summary } = query;
  const section = (title, text, style = "") => (text ? [element("h2", {}, title), element("pre", { class: style }, text)] : []);
  const facts = element(
    "dl",
    { class: "cards" },
    card("State", badge(summary.state)),
    card("User", `${summary.user} from ${query.address}`),
    card("Database", summary.database),
    card("Started", time(summary.started)),
    card("Time", duration(summary.elapsed)),
    controls(summary) ? card("Progress", controls(summary)) : card("Rows", count(summary.rows)),
  );
  return [
    facts,
    ...section("Statement", query.text),
    ...section("Error", query.error, "bad"),
    ...section("Plan", query.plan),
    ...section("Profile", query.profile),
    ...section("Log", query.log.join("\n")),
  ];
}

async function sessionsPage() {
  const columns = [
    ["User", "", (session) => session.user],
    ["Address", "", (session) => session.address],
    ["Application", "", (session) => session.application],
    ["Database", "", (session) => session.database],
    ["Opened", "", (session) => time(session.opened)],
    ["Idle", "number", (session) => duration(session.idle)],
    ["Open statements", "number", (session) => count(session.operations)],
    ["Id", "code", (session) => session.id],
  ];
  return table(await load("sessions"), columns, "No session is open.");
}

async function settingsPage() {
  const columns = [
    ["Key", "code", (setting) => setting.key],
    ["Value", "value", (setting) => (setting.changed ? element("strong", {}, setting.value) : setting.value)],
    ["Meaning", "prose", (setting) => setting.description],
  ];
  return table(await load("settings"), columns, "");
}

const PAGES = new Map([
  ["queries", { title: "Queries", tab: "#queries", render: queriesPage }],
  ["query", { title: "Query", tab: "#queries", render: queryPage }],
  ["sessions", { title: "Sessions", tab: "#sessions", render: sessionsPage }],
  ["settings", { title: "Settings", tab: "#settings", render: settingsPage }],
]);

// ---- Refreshing

/** Changes only what differs, so that focus, selection and a click in progress survive. */
function update(parent, children) {
  const wanted = [...element("div", {}, ...children).childNodes];
  [...parent.childNodes].slice(wanted.length).forEach((surplus) => surplus.remove());
  wanted.forEach((next, index) => {
    const current = parent.childNodes[index];
    if (!current) {
      parent.append(next);
    } else if (!current.cloneNode().isEqualNode(next.cloneNode())) {
      current.replaceWith(next);
    } else if (!current.isEqualNode(next)) {
      update(current, next.childNodes);
    }
  });
}

async function showOverview() {
  try {
    const server = await load("overview");
    const { metastore } = server;
    const health = metastore.up ? `Up, ${duration(metastore.millis)}` : "Down";
    update(byId("overview"), [
      card("Running", count(server.running)),
      card("Queued", count(server.queued)),
      card("Sessions", count(server.sessions)),
      card("Engine memory", `${Math.round(server.engineMemory * 100)}%`),
      card("Open results", size(server.resultBytes)),
      card("Metastore", element("span", { class: metastore.up ? "good" : "bad", title: metastore.problem ?? "" }, health)),
    ]);
    const state = server.draining ? "Stopping" : `Up ${duration(server.uptime)}`;
    byId("status").textContent = server.user ? `${server.user} · ${state}` : state;
  } catch {
    byId("status").textContent = "The server does not answer";
  }
}

async function showPage() {
  const hash = location.hash;
  const [name, argument] = hash.slice(1).split("/");
  const page = PAGES.get(name) ?? PAGES.get("queries");
  const content = await page.render(argument).catch((failure) => [notice(failure.message)]);
  if (hash !== location.hash) {
    return;
  }
  update(byId("title"), [argument ? `${page.title} ${argument}` : page.title]);
  byId("filter").hidden = Boolean(argument);
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash === page.tab ? "page" : null;
  }
  update(byId("page"), content);
}

async function refresh() {
  if (!document.hidden) {
    await Promise.all([showOverview(), showPage()]);
  }
  setTimeout(refresh, REFRESH_MILLIS);
}

addEventListener("hashchange", () => {
  byId("filter").value = "";
  showPage();
});
byId("filter").addEventListener("input", showPage);
byId("page").addEventListener("click", (event) => {
  const id = event.target.dataset.cancel;
  if (id) {
    call(`cancel?id=${encodeURIComponent(id)}`, { method: "POST" }).finally(showPage);
  }
});
refresh();
