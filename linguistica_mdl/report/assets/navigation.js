// The address holds the view and the search, so Back and bookmarks work.
const search = byId("search"), reportTitle = document.title;
let viewName;

function navigate() {
  const [, name, query = ""] = location.hash.match(/^#(\w+)(?:\/(.*))?$/) ?? [];
  viewName = Object.hasOwn(views, name) ? name : "grammar";
  search.value = new URLSearchParams(`q=${query}`).get("q");
  place = history.state ?? freshPlace();
  showView();
  scrollTo(0, place.top);
}

function showView() {
  const view = views[viewName], tab = document.querySelector(`[data-view=${viewName}]`);
  for (const link of tab.parentNode.children) link.ariaCurrent = link === tab ? "page" : null;
  document.title = [search.value.trim(), tab.textContent, reportTitle].filter(Boolean).join(" · ");
  search.placeholder = search.ariaLabel = (view ?? views.words).hint;
  byId("overview").hidden = Boolean(view);
  byId("listed").hidden = !view;
  refill(byId("sketch"), !view && within("grammar", grammar));
  if (view) showListing(view, search.value);
}

search.addEventListener("input", () => {
  if (viewName === "grammar") {
    savePlace();
    history.pushState(null, "");
    viewName = "words";
  }
  place = freshPlace(place.order);
  savePlace(route(viewName, search.value));
  showView();
});
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox])");
  if (event.key !== "/" || isTyping || event.metaKey) return;
  event.preventDefault();
  search.focus();
  search.select();
});
// This comes at once on following a link and on Back, before a late scroll can be saved amiss.
addEventListener("popstate", () => {
  navigate();
  // A link that was followed is gone, so the keyboard's place moves to the result.
  if (search.value) listing.querySelector("tbody button")?.focus({ preventScroll: true });
});
navigate();
