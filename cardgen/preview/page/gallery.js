// The grid of cards or pages. Tiles are kept by id from one answer to the next.

import * as address from "./address.js";
import { $, animate, element, setChildren } from "./dom.js";
import { Picture } from "./pictures.js";

const folded = (text) => text.normalize("NFKC").toLowerCase();

export const nameOf = (data) => data.label ?? (data.fields.find(([field]) => field === "name")?.[1] || data.id);

class Tile {
  #picture = new Picture();
  #name = element("span", { className: "name" });
  #count = element("span", { className: "count" });
  #flip = element("button", { className: "flip quiet", tabIndex: -1, title: "Flip. Key: F" }, "Flip");
  #section;
  #words;
  #drawn;
  #isBack;
  button = element("button", { className: "face", tabIndex: -1 }, this.#picture.node);
  node = element("li", { className: "tile" }, this.button, element("p", {}, this.#name, this.#flip, this.#count));

  constructor(actions) {
    this.button.onclick = () => actions.open(this.data.id);
    this.#flip.onclick = () => actions.flip(this.data.id);
  }

  // Gives whether the card looks different now.
  update(data, section) {
    const isChanged = this.data?.front !== data.front || this.data?.back !== data.back;
    if (JSON.stringify(data) !== JSON.stringify(this.data)) this.data = data;
    this.#section = section;
    this.#words = null;
    return isChanged;
  }

  matches(word) {
    const { data } = this;
    this.#words ??= folded([data.id, this.#section, ...data.fields.map(([, value]) => value)].join("\n"));
    return this.#words.includes(word);
  }

  draw(wantsBack) {
    const { data } = this;
    const isBack = Boolean(wantsBack && data.back);
    if (data === this.#drawn && isBack === this.#isBack) return;
    this.#drawn = data;
    this.#picture.show(isBack ? data.back : data.front, data, `${nameOf(data)}${isBack ? ", back" : ""}`);
    Object.assign(this.node.dataset, { id: data.id, mark: data.mark ?? "" });
    this.node.style.setProperty("--width", data.size[0]);
    this.node.style.setProperty("--height", data.size[1]);
    for (const state of ["spoilt", "stale"]) this.node.classList.toggle(state, Boolean(data[state]));
    this.#name.textContent = nameOf(data);
    this.#name.title = data.id;
    this.#count.textContent = data.count === undefined ? "" : `×${data.count}`;
    this.#flip.hidden = !data.back;
    if (this.#isBack === !isBack && this.#picture.isNear) animate(this.button, { scale: ["0.05 1", "1 1"] }, 180);
    this.#isBack = isBack;
  }

  isInSight() {
    const { top, bottom } = this.node.getBoundingClientRect();
    return bottom > $("header").offsetHeight && top < innerHeight;
  }

  highlight() {
    animate(this.button, { outline: ["4px solid #f5a623", "4px solid transparent"] }, 1600);
  }

  discard() {
    this.#picture.discard();
  }
}

class Section {
  #name = element("h2");
  #note = element("span", { className: "note" });
  #download = element("button", {}, "Download");
  #advice = element("p", { className: "advice" });
  list = element("ul", { className: "tiles" });
  #heading = element("div", { className: "heading" }, this.#name, this.#note, this.#download);
  node = element("section", {}, this.#heading, this.#advice, this.list);

  update(data, tiles, actions) {
    this.tiles = tiles;
    this.#name.textContent = data.name;
    this.#note.textContent = data.note;
    this.#advice.textContent = data.advice?.join(" ") ?? "";
    this.#download.hidden = !data.is_file;
    this.#download.ariaLabel = `Download ${data.name}`;
    this.#download.onclick = () => actions.download(data.name);
    this.list.style.setProperty("--bleed", data.tiles[0]?.bleed ?? 0);
    this.list.style.setProperty("--widest", data.tiles.reduce((most, { size }) => Math.max(most, size[0]), 1));
    setChildren(this.list, tiles.map((tile) => tile.node));
  }
}

export class Gallery {
  #actions;
  #sections = new Map();
  #tiles = new Map();
  #current = null;
  // Those that the search lets through, in order.
  shown = [];

  constructor(actions) {
    this.#actions = actions;
    $("#gallery").addEventListener("focusin", ({ target }) => {
      this.#setCurrent(this.#tiles.get(target.closest(".tile")?.dataset.id) ?? this.#current);
    });
  }

  get size() {
    return this.#tiles.size;
  }

  get focused() {
    return this.#current?.node.contains(document.activeElement) ? this.#current : null;
  }

  tile(id) {
    return this.#tiles.get(id);
  }

  // Gives the tiles that are new or look different.
  update(sectionsData) {
    const [sections, tiles, changed] = [new Map(), new Map(), []];
    for (const data of sectionsData) {
      const own = data.tiles.map((tileData) => {
        const tile = this.#tiles.get(tileData.id) ?? new Tile(this.#actions);
        if (tile.update(tileData, data.name)) changed.push(tile);
        tiles.set(tileData.id, tile);
        return tile;
      });
      sections.set(data.name, this.#sections.get(data.name) ?? new Section());
      sections.get(data.name).update(data, own, this.#actions);
    }
    for (const [id, tile] of this.#tiles) if (!tiles.has(id)) tile.discard();
    [this.#sections, this.#tiles] = [sections, tiles];
    setChildren($("#gallery"), [...sections.values()].map((section) => section.node));
    return changed;
  }

  draw() {
    const search = address.view() === "cards" ? (address.get("search") ?? "") : "";
    const words = folded(search).split(/\s+/).filter(Boolean);
    const [flipped, backs] = [new Set(address.getAll("flip")), Boolean(address.get("backs"))];
    this.shown = [];
    for (const section of this.#sections.values()) {
      const before = this.shown.length;
      for (const tile of section.tiles) {
        tile.draw(backs !== flipped.has(tile.data.id));
        const matches = words.every((word) => tile.matches(word));
        if (tile.node.hidden === matches) tile.node.hidden = !matches;
        if (matches) this.shown.push(tile);
      }
      section.node.hidden = words.length > 0 && this.shown.length === before;
    }
    if (!this.shown.includes(this.#current)) this.#setCurrent(this.shown[0]);
  }

  // Tab reaches one tile; the arrows reach the others.
  #setCurrent(tile) {
    if (this.#current) this.#current.button.tabIndex = -1;
    this.#current = tile;
    if (tile) tile.button.tabIndex = 0;
  }

  focus(tile) {
    tile?.button.focus({ preventScroll: true });
    tile?.node.scrollIntoView({ block: "nearest" });
  }

  move(across, down) {
    const from = this.focused;
    if (!from) return this.focus(this.shown.find((tile) => tile.isInSight()));
    let index = this.shown.indexOf(from) + (across || down);
    if (down) {
      const box = (at) => this.shown[at]?.node.getBoundingClientRect();
      const start = from.node.getBoundingClientRect();
      const aside = (at) => Math.abs(box(at).left - start.left);
      while (box(index)?.top === start.top) index += down;
      const isBetter = (at) => box(at)?.top === box(index).top && aside(at) < aside(index);
      while (box(index) && isBetter(index + down)) index += down;
    }
    this.focus(this.shown[index]);
  }

  // Whatever `change` does to sizes and order, the first tile in sight stays where it is.
  keepingPlace(change) {
    const anchor = scrollY > 0 && this.shown.find((tile) => tile.isInSight())?.node;
    const top = anchor && anchor.getBoundingClientRect().top;
    const result = change();
    if (anchor?.offsetParent) scrollBy(0, anchor.getBoundingClientRect().top - top);
    return result;
  }
}
