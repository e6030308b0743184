// The one table on the page. The address holds its view and search, so Back and bookmarks work.
const [search, status, listing, more, help] =
  ["search", "status", "listing", "more", "help"].map((id) => document.getElementById(id));
const collator = new Intl.Collator();
let name, order;

function navigate() {
  const [, view, query = ""] = location.hash.match(/^#(\w+)(?:\/(.*))?$/) ?? [];
  name = Object.hasOwn(views, view) ? view : "signatures";
  order = null;
  search.value = new URLSearchParams(`q=${query}`).get("q");
  search.placeholder = search.ariaLabel = views[name].hint;
  help.textContent = views[name].help;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.dataset.view === name ? "page" : null;
  }
  listing.tHead.replaceChildren(h("tr", {}, views[name].columns.map(heading)));
  render();
}

function heading(column) {
  const cell = h("th", { class: column.class ?? "", scope: "col" },
    column.value ? h("button", {}, column.title) : column.title);
  cell.querySelector("button")?.addEventListener("click", () => {
    const first = column.class ? -1 : 1;
    order = { column, sign: order?.column === column ? -order.sign : first };
    for (const other of cell.parentNode.children) other.ariaSort = null;
    cell.ariaSort = order.sign > 0 ? "ascending" : "descending";
    render();
  });
  return cell;
}

function render() {
  const view = views[name], terms = fold(search.value).split(/\s+/).filter(Boolean);
  const found = view.search(terms);
  if (order) {
    const { column: { value }, sign } = order;
    const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
    found.sort((a, b) => sign * compare(value(a), value(b)));
  }
  status.textContent = found.length ? `${name}: ${number(found.length)}` : `No ${name} found.`;
  fill(listing.tBodies[0], more, found, (item) => row(view, item, terms));
  if (found.length && terms.length && view.isExact?.(found[0], terms)) {
    listing.querySelector("[aria-expanded]").click();
  }
}

function row(view, item, terms) {
  const cells = view.columns.map((column) => h("td", { class: column.class ?? "" }, column.show(item)));
  const line = h("tr", {}, cells);
  if (!view.detail) return line;
  const toggle = h("button", { "aria-expanded": false }, [...cells[0].childNodes]);
  toggle.onclick = () => {
    const wasOpen = toggle.ariaExpanded === "true";
    toggle.ariaExpanded = !wasOpen;
    if (wasOpen) return line.nextSibling.remove();
    const cell = h("td", {}, view.detail(item, terms));
    line.after(h("tr", { class: "detail" }, cell));
    spanShownColumns();
  };
  cells[0].append(toggle);
  return line;
}

// A cell that spanned hidden columns too would bring their width back on a narrow screen.
function spanShownColumns() {
  const shown = [...listing.tHead.rows[0].cells].filter((cell) => cell.offsetWidth).length;
  for (const cell of listing.querySelectorAll(".detail > td")) cell.colSpan = shown;
}

search.addEventListener("input", () => {
  history.replaceState(null, "", route(name, search.value.toWellFormed()));
  render();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
addEventListener("hashchange", () => {
  navigate();
  // The link that was followed is gone, so the keyboard's place moves to the result.
  if (search.value) {
    search.scrollIntoView({ block: "nearest" });
    listing.querySelector("tbody button")?.focus({ preventScroll: true });
  }
});
addEventListener("resize", spanShownColumns);
navigate();
