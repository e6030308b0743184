// The table of a listed view, with headings that sort and rows that open.
const listing = byId("listing"), collator = new Intl.Collator();

function showListing(view, query) {
  const { found, named } = view.find(query);
  if (place.order) {
    const { value } = view.columns[place.order.column];
    const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
    found.sort((a, b) => place.order.sign * compare(value(a), value(b)));
  }
  byId("status").textContent = found.length ? `${view.noun}: ${number(found.length)}` : `No ${view.noun} found.`;
  refill(byId("lead"), !query && view.lead);
  byId("help").textContent = view.help;
  refill(listing.tHead, h("tr", {}, view.columns.map((_, at) => heading(view, at, query))));
  // A row is known by its name, so it stays open in any order.
  const element = (item) => within(`row ${view.name(item)}`, () => row(view, item, query, item === named));
  const body = refill(listing.tBodies[0]);
  refill(byId("more"), within("listing", () => growing(body, found, element, PAGE_ROWS, moreRows)));
}

function heading(view, at, query) {
  const column = view.columns[at], sign = place.order?.column === at ? place.order.sign : 0;
  function onclick() {
    place.order = { column: at, sign: -sign || (column.class?.includes("number") ? -1 : 1) };
    showListing(view, query);
    listing.tHead.rows[0].cells[at].firstChild.focus();
    savePlace();
  }
  const sort = sign ? (sign > 0 ? "ascending" : "descending") : "none";
  return h("th", { class: column.class ?? "", scope: "col", "aria-sort": sort },
    column.value ? h("button", { onclick }, column.title) : column.title);
}

function row(view, item, query, isNamed) {
  const cells = view.columns.map((column) => h("td", { class: column.class ?? "" }, column.show(item)));
  const line = h("tr", {}, cells);
  if (!view.detail) return line;
  const part = nextPart(), toggle = h("button", { "aria-label": view.name(item), "aria-expanded": false });
  let detail;
  function show(isOpen) {
    toggle.setAttribute("aria-expanded", isOpen);
    if (!isOpen) return detail?.remove();
    detail ??= h("tr", { class: "detail" }, h("td", {}, within(part, () => view.detail(item, query))));
    line.after(detail);
    spanShownColumns();
  }
  cells[0].prepend(toggle);
  cells[0].classList.add("opens");
  cells[0].onclick = ({ target }) => {
    if (target !== toggle && target.closest("a, button")) return;
    show(!detail?.isConnected);
    remember(part, detail.isConnected);
  };
  line.addEventListener("placed", () => show(place.parts[part] ?? isNamed));
  return line;
}

// A cell that spanned hidden columns too would bring their width back on a narrow screen.
function spanShownColumns() {
  const shown = [...listing.querySelectorAll("#listing > thead th")].filter((cell) => cell.offsetWidth).length;
  for (const cell of listing.querySelectorAll(".detail > td")) cell.colSpan = shown;
}

addEventListener("resize", spanShownColumns);
