// Strings become text nodes, never markup.
function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

const number = (value) => value.toLocaleString("en", { maximumSignificantDigits: 12 });
const joined = (items, between) => items.map((item, place) => [place ? between : "", item]);
const route = (view, query) => `#${view}/${encodeURIComponent(query)}`;

// Each word runs in its own direction, so that a hyphen stays on the side where the stem goes.
const text = (string) => h("bdi", {}, string);
const phrase = (string) => string.split(/( → |, | \(|\)$)/).map((s, at) => (at % 2 ? s : text(s)));
const wordLink = (node, shown = node.form) => h("a", { href: route("words", node.form) }, text(shown));

function some(items, shown, show) {
  const rest = items.length - shown;
  return [joined(items.slice(0, shown).map(show), ", "), rest > 0 && ` and ${number(rest)} more`];
}

const morphs = (node) =>
  h("bdi", { class: "morphs" }, node.morphs.map((m, at) => h("span", { class: `chip ${node.labels[at]}` }, m)));

function chip(label) {
  const kind = label === "NULL" ? "t" : label.includes("=") ? "m" : label[0] === "-" ? "s" : "p";
  return h("bdi", { class: `chip ${kind}` }, label);
}

function signatureChips({ affixes }, shown = 12) {
  const rest = affixes.length - shown;
  return [joined(affixes.slice(0, shown).map((label) => chip(label)), " "), rest > 0 && ` +${rest}`];
}

// Thousands of rows would make typing slow, so a table grows on request.
const PAGE_ROWS = 50, INNER_ROWS = 10;
function fill(body, button, items, row, first = PAGE_ROWS) {
  let shown = 0;
  function grow(size) {
    const rows = items.slice(shown, (shown += size)).map(row);
    body.append(...rows);
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${number(items.length - shown)} left)`;
    return rows;
  }
  button.onclick = () => grow(Math.max(PAGE_ROWS, shown))[0].querySelector("a, button")?.focus();
  body.replaceChildren();
  grow(first);
}

function table(headings, items, cells) {
  const body = h("tbody", {}), more = h("button", { class: "more" });
  const row = (item) => h("tr", {}, cells(item).map((cell) => h("td", {}, cell)));
  fill(body, more, items, row, INNER_ROWS);
  const head = h("thead", {}, h("tr", {}, headings.map((heading) => h("th", {}, heading))));
  return [h("div", { class: "scroll" }, h("table", {}, head, body)), more];
}
