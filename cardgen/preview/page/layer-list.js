// The list of an enlarged card's layers. The repeats of a layer share a row, and a named layer hides its unnamed parts.

import { $, element } from "./dom.js";
import { say } from "./words.js";

const MOST_LISTED = 300;

export const placeOf = ({ file, line }) => `${file}:${line}`;

export function heading({ name, kind, label }) {
  return [element("b", {}, name || kind), element("span", {}, label)];
}

export class LayerList {
  // Each has its `layers`, the row of their `parent`, and a `button`.
  #rows = [];
  #select;
  #point;

  // `select` and `point` take a layer, or null.
  constructor(select, point) {
    [this.#select, this.#point] = [select, point];
  }

  show(overlays) {
    const focused = this.#rows.findIndex(({ button }) => button === document.activeElement);
    this.#rows = [];
    const nodes = Object.entries(overlays).flatMap(([side, { layers }]) => {
      const rows = folded(layers);
      const items = rows.slice(0, MOST_LISTED).map((row) => this.#item(row));
      if (rows.length > MOST_LISTED)
        items.push(element("li", {}, say("problems.more", { n: rows.length - MOST_LISTED })));
      return items.length ? [element("h3", {}, say(`layers.${side}`)), element("ul", {}, ...items)] : [];
    });
    $("#layers div").replaceChildren(...nodes);
    $("#layers").hidden = !nodes.length;
    if (focused >= 0) (this.#rows[focused]?.button ?? $("#viewer .stage")).focus({ preventScroll: true });
  }

  showSelected(layer) {
    const selected = this.#rows.find(({ layers }) => layers.includes(layer));
    const open = new Set(outwards(selected));
    for (const row of this.#rows) {
      const isPart = !row.layers[0].name && outwards(row).some(({ layers }) => layers[0].name);
      row.button.ariaPressed = row === selected;
      row.button.parentElement.hidden = isPart && !open.has(row.parent);
    }
  }

  #item(row) {
    const [layer] = row.layers;
    const repeats = row.layers.length > 1 && element("i", {}, `×${row.layers.length}`);
    const button = element("button", { className: "layer-name", title: placeOf(layer) }, ...heading(layer), repeats);
    button.style.setProperty("--depth", outwards(row).length - 1);
    button.onclick = () => this.#select(button.ariaPressed === "true" ? null : layer);
    button.onpointerenter = button.onfocus = () => this.#point(layer);
    button.onpointerleave = button.onblur = () => this.#point(null);
    this.#rows.push(Object.assign(row, { button }));
    return element("li", {}, button);
  }
}

const outwards = (row) => (row ? [row, ...outwards(row.parent)] : []);

// Each row comes before those inside it.
function folded(layers) {
  const top = new Map();
  const rowOf = [];
  for (const layer of layers) {
    const parent = rowOf[layer.parent];
    const siblings = parent?.inside ?? top;
    if (!siblings.has(layer.place)) siblings.set(layer.place, { layers: [], parent, inside: new Map() });
    rowOf.push(siblings.get(layer.place));
    rowOf.at(-1).layers.push(layer);
  }
  const inOrder = (rows) => [...rows.values()].flatMap((row) => [row, ...inOrder(row.inside)]);
  return inOrder(top);
}
