// The page's state lives in its address, so that a reload or a bookmark shows the same.

const VIEWS = ["cards", "sheets", "rules"];
const ZOOMS = [25, 33, 50, 67, 75, 100, 125, 150, 200, 300];
const USUAL_ZOOM = { cards: 75, sheets: 50, rules: 75 };
// Browsers refuse more than a few changes of address a second.
const WRITE_DELAY_MS = 80;

const parameters = new URLSearchParams(location.search);
let writing;

export const get = (name) => parameters.get(name);
export const getAll = (name) => parameters.getAll(name);
export const view = () => (VIEWS.includes(get("view")) ? get("view") : VIEWS[0]);
export const optionNames = () => [...parameters.keys()].filter((name) => name.startsWith("set."));

// A value is a text, a list of texts, or null to remove it.
export function set(changes) {
  for (const [name, value] of Object.entries(changes)) {
    parameters.delete(name);
    for (const item of [value ?? []].flat()) parameters.append(name, item);
  }
  clearTimeout(writing);
  writing = setTimeout(() => history.replaceState(null, "", `/?${parameters}`.replace(/\?$/, "")), WRITE_DELAY_MS);
}

// What the server needs to know.
export function query(more = {}) {
  const names = ["game", "lang", "paper", ...optionNames()].filter((name) => parameters.has(name));
  return new URLSearchParams({ ...Object.fromEntries(names.map((name) => [name, get(name)])), view: view(), ...more });
}

export function zoom() {
  const asked = Number(get(`zoom.${view()}`));
  return ZOOMS.includes(asked) ? asked : USUAL_ZOOM[view()];
}

// The change that zooms by this many steps; none goes back to the usual size.
export function zoomed(steps) {
  return { [`zoom.${view()}`]: steps ? (ZOOMS[ZOOMS.indexOf(zoom()) + steps] ?? zoom()) : null };
}
