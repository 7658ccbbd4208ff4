// One card or page, as large as the window allows.

import * as address from "./address.js";
import { $, element, facts, rounded, setChildren } from "./dom.js";
import { Inspector } from "./inspector.js";
import { Picture } from "./pictures.js";
import { Stepper } from "./stepper.js";
import { nameOf } from "./tile.js";
import { say } from "./words.js";

const SIDES = ["front", "back"];
const ROOM_MM = 6;
const SWIPE_PIXELS = 60;

const dialog = $("#viewer");
const stage = $("#viewer .stage");

export class Viewer {
  #gallery;
  #change;
  #sides;
  #stepper;
  #drawn = null;

  constructor(gallery, answers, { change, pick }) {
    [this.#gallery, this.#change] = [gallery, change];
    this.inspector = new Inspector(answers);
    this.#sides = SIDES.map((name) => {
      const picture = new Picture();
      const node = element("div", { className: "side" }, picture.node, this.inspector.overlays[name].node);
      return { name, picture, node };
    });
    this.#stepper = new Stepper((count) => pick(this.tile.data.card, count));
    $("#viewer-name").after(this.#stepper.node);
    // A drag that ends beside the card is no click there.
    let pressed = null;
    dialog.addEventListener("pointerdown", ({ target }) => (pressed = target));
    dialog.addEventListener("click", ({ target }) => {
      if (target === pressed && target.matches("dialog, .stage")) this.leave();
    });
    dialog.addEventListener("cancel", () => this.leave());
    this.#followSwipes();
  }

  get tile() {
    return this.#gallery.tile(address.get("open"));
  }

  step(by) {
    const { shown } = this.#gallery;
    const tile = shown[shown.indexOf(this.tile) + by];
    if (!tile) return;
    this.#change({ open: tile.data.id });
    stage.scrollTop = 0;
  }

  // By a share of its height, wherever the focus is. Gives false if no page is enlarged.
  scroll(share) {
    if (!this.tile || this.tile.data.fields) return false;
    stage.scrollBy(0, share * stage.clientHeight);
  }

  // Back to the gallery. Gives false if nothing is enlarged.
  leave() {
    const { tile } = this;
    if (!address.get("open")) return false;
    this.#change({ open: null });
    tile?.focus();
  }

  close() {
    dialog.close();
    this.inspector.show(null);
  }

  // `picked` is as the gallery takes it.
  draw(picked) {
    const { tile } = this;
    if (!tile) return this.close();
    const { data } = tile;
    const isFlipped = Boolean(address.get("backs")) !== address.getAll("flip").includes(data.id);
    // A narrow window has room for one side.
    for (const { name, node } of this.#sides) {
      node.classList.toggle("is-behind", (name === "back") !== Boolean(isFlipped && data.back));
    }
    if (data !== this.#drawn) this.#drawContents(data);
    const { shown } = this.#gallery;
    const index = shown.indexOf(tile);
    $("#position").textContent = index < 0 ? "" : say("position", { n: index + 1, total: shown.length });
    this.#stepper.show(picked && (picked.get(data.card) ?? 0), nameOf(data));
    this.inspector.show(data);
    if (!dialog.open) dialog.showModal();
  }

  #drawContents(data) {
    this.#drawn = data;
    const sides = this.#sides.filter(({ name }) => data[name]);
    setChildren(
      stage,
      sides.map(({ node }) => node),
    );
    for (const { name, picture } of sides) {
      const description = data.fields ? say(`${name}-of`, { name: nameOf(data) }) : nameOf(data);
      picture.show(data[name], data, description, name === "back");
    }
    const [across, down] = data.size.map((side) => side + 2 * (data.bleed ?? 0) + ROOM_MM);
    for (const [name, value] of Object.entries({ across, down, sides: sides.length })) {
      stage.style.setProperty(`--${name}`, value);
    }
    dialog.classList.toggle("is-page", !data.fields);
    $("#turn").hidden = !data.back;
    $("#viewer-name").textContent = nameOf(data);

    const size = [say("card.size"), `${data.size.map((side) => rounded(side)).join(" × ")} mm`];
    const own = [[say("card.id"), data.card], [say("card.copies"), String(data.count)], size];
    const pairs = data.fields
      ? [...own, [say("card.place"), data.place], ...data.fields]
      : [[say("card.file"), data.id.replace(/:\d+$/, "")], size];
    $("#card-facts").replaceChildren(...facts(pairs));
  }

  // Whatever handles a drag of its own on the card calls preventDefault() on its pointerdown.
  #followSwipes() {
    let start = null;
    stage.addEventListener("pointerdown", (event) => {
      start = event.pointerType === "touch" && event.isPrimary && !event.defaultPrevented ? event : null;
    });
    stage.addEventListener("pointerup", ({ clientX, clientY }) => {
      const [across, down] = start ? [clientX - start.clientX, clientY - start.clientY] : [0, 0];
      if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) this.step(-Math.sign(across));
      start = null;
    });
  }
}
