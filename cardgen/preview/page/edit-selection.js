// The selected layer as it is being changed: what the server said of it, and what has not been saved yet.

import { covering, focusOf, isSame, moved, turnAbout, zoomed } from "./edit-geometry.js";

// Keys and the wheel come in bursts, and each burst is one edit.
const PAUSE_MS = 300;

// It sends `change` whenever it should be drawn again.
export class Selection extends EventTarget {
  // While this is on, a drag moves the picture within its box.
  isFraming = false;
  #inspector;
  #requests;
  // Of the layer with this `key`: the `box`, or the `picture` and its `zoom`; and the `edit` that will save them.
  #unsaved = null;
  #timer = null;
  #key = null;

  constructor(inspector, requests) {
    super();
    [this.#inspector, this.#requests] = [inspector, requests];
  }

  // As the inspector has it. That matches the picture on the screen, which is the last to follow an edit.
  get layer() {
    return this.#inspector.selected;
  }

  get described() {
    return this.describe(this.layer);
  }

  describe(layer) {
    const all = layer && this.#requests.card?.sides[layer.side];
    return all?.length && all.length === this.#inspector.overlays[layer.side].layers.length ? all[layer.index] : null;
  }

  // What the server said of a layer and of all that lie in it.
  within(layer) {
    const inside = new Set([layer.index]);
    const { layers } = this.#inspector.overlays[layer.side];
    for (const { index, parent } of layers) if (inside.has(parent)) inside.add(index);
    return [...inside].map((index) => this.describe(layers[index]));
  }

  get box() {
    return this.#unsaved?.box ?? this.described.box;
  }

  get picture() {
    return this.#unsaved?.picture ?? this.described.framing.placed;
  }

  get zoom() {
    return this.#unsaved?.zoom ?? this.described.framing.zoom;
  }

  get rotate() {
    return this.described.keys.rotate.value ?? 0;
  }

  // For each time that it is drawn, the way from its parent's millimetres to the card's.
  get matrices() {
    return this.layer.matrices.map((own) => new DOMMatrix(own).multiply(turnAbout(this.layer.box, -this.rotate)));
  }

  // Names the layer in a request.
  get address() {
    return { side: this.layer.side, layer: this.layer.index, place: this.described.place };
  }

  // The inspector or the server has something new.
  follow() {
    const key = this.layer && `${this.#inspector.card.id} ${this.layer.side} ${this.layer.index}`;
    if (key !== this.#key) {
      if (this.#timer) this.save();
      [this.#key, this.#unsaved, this.isFraming] = [key, null, false];
    }
    if (!this.#unsaved?.edit && this.#requests.isIdle) this.#unsaved = null;
    this.#changed();
  }

  setFraming(isOn) {
    this.save();
    this.isFraming = isOn && Boolean(this.described?.framing);
    this.#changed();
  }

  setBox(box) {
    this.#set({ box }, isSame(box, this.described.box) && this.#requests.isIdle ? null : { action: "box", box });
  }

  panTo(picture) {
    picture = covering(picture, this.box);
    if (isSame(picture, this.picture)) return;
    this.#set({ picture }, { action: "framing", focus: focusOf(picture, this.box, this.described.framing.flip) });
  }

  zoomTo(zoom) {
    const [{ box }, { flip, locks }] = [this, this.described.framing];
    const picture = zoomed(this.picture, box, zoom / this.zoom);
    // The focus keeps the middle where it is. It would get a warning if the whole picture showed.
    const focus = zoom > 1 && !locks.focus ? { focus: focusOf(picture, box, flip) } : {};
    this.#set({ zoom, picture }, { action: "framing", zoom, ...focus });
  }

  nudge(distance) {
    if (this.isFraming) this.panTo(moved(this.picture, distance));
    else this.setBox(moved(this.box, distance));
    this.saveSoon();
  }

  saveSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const { edit, basis } = this.#unsaved ?? {};
    if (!edit) return;
    this.#unsaved.edit = null;
    this.#requests.send(edit, basis);
  }

  cancel() {
    this.#unsaved = null;
    this.#changed();
  }

  #set(values, edit) {
    const earlier = this.#unsaved?.edit;
    const basis = earlier ? this.#unsaved.basis : this.#requests.basis;
    this.#unsaved = { ...this.#unsaved, ...values, basis, edit: edit && { ...earlier, ...edit, ...this.address } };
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
