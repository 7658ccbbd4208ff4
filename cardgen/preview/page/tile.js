// One card or page in the grid. It is an empty box until it comes near the window, so a large deck costs little.

import { $, animate, element } from "./dom.js";
import { Picture, review } from "./pictures.js";
import { folded } from "./search.js";
import { Stepper } from "./stepper.js";
import { say } from "./words.js";

export const nameOf = (data) => data.name ?? say("page", { n: data.page });

const tiles = new WeakMap();
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) tiles.get(target).setNear(isIntersecting);
    review();
  },
  { rootMargin: "800px" },
);

export class Tile {
  node = element("li", { className: "tile" });
  #actions;
  #section;
  #words;
  #parts;
  #isNear = false;
  #isCurrent = false;
  #wantsBack = false;
  #picked = null;
  #drawn = {};

  constructor(id, actions) {
    this.#actions = actions;
    this.node.dataset.id = id;
    tiles.set(this.node, this);
    observer.observe(this.node);
  }

  // Gives whether it looks different now.
  update(data, section) {
    const old = this.data;
    if (String(old?.size) !== String(data.size)) {
      this.node.style.setProperty("--width", data.size[0]);
      this.node.style.setProperty("--height", data.size[1]);
    }
    [this.data, this.#section, this.#words] = [data, section, null];
    return old?.front !== data.front || old?.back !== data.back;
  }

  // What can be searched at once. The words that its faces print come later.
  get words() {
    this.#words ??= folded([this.data.id, this.#section, ...this.data.fields.map(([, value]) => value)].join("\n"));
    return this.#words;
  }

  setNear(isNear) {
    this.#isNear = isNear;
    if (isNear) this.#draw();
  }

  // `picked` has the copies by id, or is null while no cards are being picked.
  setState(wantsBack, picked) {
    [this.#wantsBack, this.#picked] = [wantsBack, picked];
    if (this.#isNear) this.#draw();
  }

  // Tab reaches the current tile; the arrows reach the others.
  setCurrent(isCurrent) {
    this.#isCurrent = isCurrent;
    this.#draw();
  }

  focus() {
    this.#draw();
    this.#parts.button.focus({ preventScroll: true });
    this.node.scrollIntoView({ block: "nearest" });
  }

  isVisible() {
    const { top, bottom } = this.node.getBoundingClientRect();
    return bottom > $("header").offsetHeight && top < innerHeight;
  }

  highlight() {
    if (this.#parts) animate(this.#parts.button, { outline: ["4px solid #f5a623", "4px solid transparent"] }, 1600);
  }

  discard() {
    observer.unobserve(this.node);
    this.#parts?.picture.discard();
  }

  #build() {
    const { id } = this.data;
    const picture = new Picture();
    const button = element("button", { className: "face", onclick: () => this.#actions.open(id) }, picture.node);
    const flip = element(
      "button",
      { className: "flip quiet", tabIndex: -1, title: say("key", { key: "F" }) },
      say("flip"),
    );
    flip.onclick = () => this.#actions.flip(id);
    const [name, count] = [element("span", { className: "name", title: id }), element("span", { className: "count" })];
    this.node.append(button, element("p", {}, name, flip, count));
    return { picture, button, flip, name, count };
  }

  #drawPicked() {
    const { card: id } = this.data;
    if (this.#picked && !this.#parts.stepper) {
      this.#parts.stepper = new Stepper((count) => this.#actions.pick(id, count), { isInTabOrder: false });
      this.node.append(this.#parts.stepper.node);
    }
    this.#parts.stepper?.show(this.#picked && (this.#picked.get(id) ?? 0), nameOf(this.data));
    this.node.classList.toggle("is-picked", Boolean(this.#picked?.has(id)));
  }

  #draw() {
    this.#parts ??= this.#build();
    const { picture, button, flip, name, count } = this.#parts;
    const { data } = this;
    const isBack = Boolean(this.#wantsBack && data.back);
    button.tabIndex = this.#isCurrent ? 0 : -1;
    this.#drawPicked();
    if (data === this.#drawn.data && isBack === this.#drawn.isBack) return;
    if (this.#drawn.isBack === !isBack) animate(button, { scale: ["0.05 1", "1 1"] }, 180);
    this.#drawn = { data, isBack };
    picture.show(
      isBack ? data.back : data.front,
      data,
      isBack ? say("back-of", { name: nameOf(data) }) : nameOf(data),
      isBack,
    );
    this.node.dataset.mark = data.mark ?? "";
    this.node.dataset.badge = data.broken && data.mark === "error" ? say(data.stale ? "last-good" : "incomplete") : "";
    name.textContent = nameOf(data);
    count.textContent = data.count === undefined ? "" : `×${data.count}`;
    flip.hidden = !data.back;
  }
}
