// The layers and problems of an enlarged card: pointing at a layer, selecting one, and what is known of it.

import { askJson } from "./connection.js";
import { $, element, facts, rounded } from "./dom.js";
import { heading, LayerList, placeOf } from "./layer-list.js";
import { Overlay } from "./overlay.js";
import { problemItem } from "./problems.js";
import { say } from "./words.js";

const NOTHING = { sides: {}, problems: [] };

function textSize({ drawn_size: drawn, font_size: size }) {
  return drawn < size - 0.01 ? say("layer.shrunk", { drawn, size }) : size && `${size} pt`;
}

function resolution({ kind, dpi, pixels, is_drawn: isDrawn }) {
  if (kind !== "image" || !isDrawn) return null;
  return pixels ? say("layer.pixels", { dpi, width: pixels[0], height: pixels[1] }) : say("layer.vector");
}

// A problem of the enlarged card need not name it.
function withoutCard({ cards, message, ...rest }) {
  const details = [...new Set(cards.map(({ detail }) => detail).filter(Boolean))].join("; ");
  return { ...rest, cards: [], message: details ? `${message} (${details})` : message };
}

// It sends `change` when the selection, or the layers themselves, are others than before.
export class Inspector extends EventTarget {
  overlays = { front: new Overlay(), back: new Overlay() };
  // The tile's data, and one of an overlay's `layers`. A layer knows its `side` and its `index` there.
  card = null;
  selected = null;
  #answers;
  #pointed = null;
  #clicked = null;
  // The selection outlives a save and a step to the next card, as its place and which repeat of that it is.
  #wanted = null;
  // What the server said of the card.
  #found = NOTHING;
  #list = new LayerList(
    (layer) => this.select(layer),
    (layer) => this.#point(layer),
  );
  #problemsDrawn = "";

  constructor(answers) {
    super();
    this.#answers = answers;
    for (const overlay of Object.values(this.overlays)) {
      const under = (event) => overlay.targetsAt(overlay.pointOf(event));
      const isOnHandle = (event) => overlay.handles.contains(event.target);
      overlay.svg.addEventListener("pointermove", (event) => {
        if (event.pointerType !== "touch") this.#point(event.buttons ? null : under(event)[0]);
      });
      overlay.svg.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#point(null));
      overlay.svg.addEventListener("click", (event) => isOnHandle(event) || this.selectAmong(under(event)));
    }
  }

  // Takes a tile's data, or null when the viewer closes. A page has only problems.
  show(data) {
    if (data !== this.card) {
      const isAnother = data?.id !== this.card?.id;
      this.card = data;
      if (!data) this.selected = null;
      if (isAnother) this.#take(NOTHING);
      if (data?.fields) this.#ask(data);
    }
    if (data) this.#drawProblems();
  }

  select(layer) {
    this.selected = layer ?? null;
    this.#drawSelected();
    this.dispatchEvent(new Event("change"));
  }

  // The first of the layers, or the one after the selected one: so a second click reaches what lies behind.
  selectAmong(layers) {
    const isAgain = layers.includes(this.selected) && layers[0] === this.#clicked;
    this.#clicked = layers[0];
    this.#pointed = layers[isAgain ? (layers.indexOf(this.selected) + 1) % layers.length : 0];
    this.select(this.#pointed);
    $("#layer h3").scrollIntoView({ block: "nearest" });
  }

  async #ask(data) {
    const url = `/layers?${this.#answers.query}&card=${encodeURIComponent(data.id)}`;
    const found = await askJson(url).catch((error) => this.#answers.report(error));
    if (found && data === this.card) this.#take(found);
  }

  #take(found) {
    if (this.selected) {
      const { side, place, index } = this.selected;
      const { layers } = this.overlays[side];
      const repeat = layers.filter((layer) => layer.place === place).indexOf(this.selected);
      this.#wanted = { side, place, repeat, index, kinds: String(layers.map(({ kind, file }) => kind + file)) };
    } else if (!this.card || Object.keys(this.#found.sides).length) this.#wanted = null;
    [this.#found, this.#pointed] = [found, null];
    for (const [side, overlay] of Object.entries(this.overlays)) {
      const layers = (found.sides[side] ?? []).map((layer, index) => ({ ...layer, side, index }));
      overlay.show(this.card?.size ?? [1, 1], layers);
    }
    this.#list.show(this.overlays);
    if (this.card) this.#drawProblems();
    this.select(this.#wanted && this.#findAgain(this.#wanted));
  }

  // While the layers are the same ones, lines may have moved, so the position among them counts first.
  #findAgain({ side, place, repeat, index, kinds }) {
    const { layers } = this.overlays[side];
    if (String(layers.map(({ kind, file }) => kind + file)) === kinds) return layers[index];
    const repeats = layers.filter((layer) => layer.place === place);
    return repeats[repeat] ?? repeats[0];
  }

  #point(layer = null) {
    if (layer === this.#pointed) return;
    this.#pointed = layer;
    this.#drawBoxes();
  }

  #drawBoxes() {
    const pointed = this.#pointed;
    const tip = pointed && [
      element(
        "p",
        { className: "layer-name" },
        ...heading(pointed.kind === "text" ? { ...pointed, label: "" } : pointed),
      ),
      element("code", {}, placeOf(pointed)),
      element("p", {}, textSize(pointed) || resolution(pointed)),
    ];
    for (const overlay of Object.values(this.overlays)) overlay.drawBoxes({ selected: this.selected, pointed, tip });
  }

  #drawSelected() {
    const layer = this.selected;
    this.#drawBoxes();
    this.#list.showSelected(layer);
    $("#layer").hidden = !layer;
    if (!layer) return;
    const [x, y, width, height] = layer.box.map((mm) => rounded(mm));
    const position = `${rounded(x - layer.area[0])}, ${rounded(y - layer.area[1])} mm`;
    $("#layer h3").replaceChildren(...heading(layer));
    $("#layer .place").textContent = placeOf(layer);
    $("#layer-facts").replaceChildren(
      ...facts([
        [say("layer.position"), layer.is_in_flow ? say("layer.position.flow", { position }) : position],
        [say("layer.size"), `${width} × ${height} mm`],
        [say("layer.font"), layer.font],
        [say("layer.text"), textSize(layer)],
        [say("layer.picture"), resolution(layer)],
      ]),
    );
  }

  // The viewer hides the list of problems, so it shows the card's own, and then every other error.
  #drawProblems() {
    const own = this.#found.problems;
    const others = this.#answers.problems.filter(
      ({ severity, cards, place, message, lang }) =>
        (severity === "error" || cards.some(({ id }) => id === this.card.card)) &&
        (lang || !own.some((known) => known.place === place && known.message === message)),
    );
    const wanted = JSON.stringify([own, others]);
    if (wanted === this.#problemsDrawn) return;
    this.#problemsDrawn = wanted;
    const marked = own.filter(({ marks }) => marks.length);
    const items = [...own, ...others].map((problem) => {
      const item = problemItem(own.includes(problem) ? withoutCard(problem) : problem);
      const number = marked.indexOf(problem) + 1;
      if (number) item.firstChild.prepend(element("span", { className: "number" }, String(number)));
      return item;
    });
    $("#viewer .problems").replaceChildren(...items);
    const all = marked.flatMap(({ marks, severity }, at) =>
      marks.map((mark) => ({ ...mark, severity, number: at + 1 })),
    );
    for (const [side, overlay] of Object.entries(this.overlays)) {
      overlay.drawMarks(all.filter((mark) => mark.side === side));
    }
  }
}
