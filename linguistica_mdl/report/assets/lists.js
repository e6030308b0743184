// Lists and tables. Thousands of rows would make typing slow, so each grows on request.
const PAGE_ROWS = 50, INNER_ROWS = 10;

// Puts the first items into `body`, and returns the button that adds more.
// Each element hears when it is placed, so that a row can put its detail after itself.
function growing(body, items, element, first, caption) {
  const part = nextPart();
  let shown = 0;
  function grow(size) {
    const added = items.slice(shown, size).map((item, at) => within(`${part}/${shown + at}`, () => element(item)));
    for (const each of added) {
      body.append(each);
      each.dispatchEvent(new Event("placed"));
    }
    shown = size;
    button.hidden = shown >= items.length;
    button.textContent = caption(number(items.length - shown));
    return added;
  }
  const button = h("button", { class: "more", onclick() {
    // The button moves away or goes, so the keyboard's place moves to what is new.
    const [next] = grow(shown + Math.max(PAGE_ROWS, shown));
    next.tabIndex = -1;
    ([...next.querySelectorAll("a, button")].find((control) => control.offsetWidth) ?? next).focus();
    remember(part, shown);
  } });
  grow(place.parts[part] ?? first);
  return button;
}

const moreRows = (left) => `Show more (${left} left)`;

function some(items, first, show, style = "commas") {
  const body = h("span", { class: style });
  const button = growing(body, items, (item) => h("span", {}, h("span", {}, show(item)), " "), first, (left) => `+${left}`);
  button.className = "rest";
  return [body, button];
}

const chips = (labels, first, show = affixLink) => some(labels, first, show, "chips");

// A heading is its content, or that with a class for its whole column.
function table(headings, items, cells, first = INNER_ROWS) {
  const styled = (tag) => (cell, at) => h(tag, { class: headings[at].class ?? "" }, cell);
  const body = h("tbody", {}), row = (item) => h("tr", {}, cells(item).map(styled("td")));
  const more = growing(body, items, row, first, moreRows);
  const head = h("thead", {}, h("tr", {}, headings.map((each) => (each.class ? each.title : each)).map(styled("th"))));
  return [h("div", { class: "scroll" }, h("table", {}, head, body)), more];
}

const figures = (title) => ({ title, class: "number" });
const prose = (title) => ({ title, class: "prose" });
