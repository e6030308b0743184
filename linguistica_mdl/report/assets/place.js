// The reader's place in a view: its order, what is open or grown, and how far it is scrolled.
// Each entry of the browser's history keeps its own, so Back and reload come to the same place.
const SCROLL_REST_MS = 150;
let place, scope = "", partsInScope = 0, scrollTimer;

const freshPlace = (order = null) => ({ order, parts: {}, top: 0 });

function savePlace(address) {
  clearTimeout(scrollTimer);
  place.top = scrollY;
  history.replaceState(place, "", address);
}

// A part of the page is known by its scope and its turn in it, which are the same when it is rebuilt.
const nextPart = () => `${scope}/${partsInScope++}`;

function within(part, build) {
  const outer = [scope, partsInScope];
  [scope, partsInScope] = [part, 0];
  const built = build();
  [scope, partsInScope] = outer;
  return built;
}

function remember(part, value) {
  place.parts[part] = value;
  savePlace();
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(savePlace, SCROLL_REST_MS);
});
addEventListener("click", (event) => event.target.closest("a") && savePlace(), true);
addEventListener("beforeunload", () => savePlace());
