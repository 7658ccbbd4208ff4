// The pointer on one side of the card: it moves and resizes a layer, and pans and zooms a picture.

import { dragged, keptInPlace, moved, resized, Snapping, turnAbout, unturned } from "./edit-geometry.js";
import { Handles, mmPerPixel } from "./edit-handles.js";

const START_PIXELS = 4;
const SNAP_PIXELS = 6;
const WHEEL_PIXELS_TO_DOUBLE = 700;
export const ZOOMS = { least: 0.5, most: 5 };

export class Dragging {
  #overlay;
  #inspector;
  #selection;
  #handles;
  #refuse;
  // From the press on. It has a `box` once the pointer has moved far enough.
  #drag = null;
  #hasDragged = false;

  // `refuse` shows why something cannot be done.
  constructor(overlay, inspector, selection, refuse) {
    [this.#overlay, this.#inspector, this.#selection, this.#refuse] = [overlay, inspector, selection, refuse];
    this.#handles = new Handles(overlay);
    const { svg, node } = overlay;
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => (this.#drag ? this.#move(event) : this.#hover(event)));
    addEventListener("pointerup", () => this.#release());
    addEventListener("pointercancel", () => this.cancel());
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // The end of a drag is no click, and a click on the picture that is being framed does not leave it.
    const isOurs = (event) => this.#hasDragged || (selection.isFraming && this.#under(event).includes(selection.layer));
    node.addEventListener("click", (event) => isOurs(event) && event.stopPropagation(), { capture: true });
    new ResizeObserver(() => this.draw()).observe(node);
  }

  draw() {
    if (this.#isSelectedHere) this.#handles.draw(this.#selection, this.#drag);
    else this.#handles.clear();
  }

  // Gives false if there is no drag.
  cancel() {
    if (!this.#drag) return false;
    this.#drag = null;
    this.#selection.cancel();
  }

  get #isSelectedHere() {
    return this.#selection.described && this.#overlay.layers.includes(this.#selection.layer);
  }

  #under(event) {
    return this.#overlay.layersAt(this.#overlay.pointOf(event));
  }

  // Which of the times that the selected layer is drawn holds the point; -1 if none does.
  #copyAt(point) {
    const { box, matrices, rotate } = this.#selection;
    const reach = START_PIXELS * mmPerPixel(this.#overlay);
    return matrices.findIndex((matrix) => {
      const { x, y } = point.matrixTransform(matrix.multiply(turnAbout(box, rotate)).inverse());
      return [x, y].every(
        (at, axis) => Math.abs(at - box[axis] - box[axis + 2] / 2) <= Math.abs(box[axis + 2]) / 2 + reach,
      );
    });
  }

  // The layer that a drag from here would move. A background moves only if it is selected and nothing else is there.
  #layerToDrag(event) {
    const isBackground = (layer) => this.#overlay.isBackground(layer);
    const selected = this.#isSelectedHere && this.#copyAt(this.#overlay.pointOf(event)) >= 0 && this.#selection.layer;
    const [top] = this.#under(event).filter((layer) => !isBackground(layer));
    if (selected && (!top || !isBackground(selected) || this.#isInside(top, selected))) return selected;
    // A finger scrolls and swipes, until it has selected something.
    if (event.pointerType === "touch") return null;
    const whole = top && this.#overlay.wholeOf(top);
    return this.#selection.describe(whole) && whole;
  }

  #isInside(layer, outer) {
    return layer === outer || (layer.parent !== null && this.#isInside(this.#overlay.layers[layer.parent], outer));
  }

  #hover(event) {
    const isSelected = this.#isSelectedHere && this.#layerToDrag(event) === this.#selection.layer;
    const isFree = isSelected && !this.#selection.described.locks.slice(0, 2).every(Boolean);
    this.#overlay.svg.dataset.cursor = isSelected && this.#selection.isFraming ? "grab" : isFree ? "move" : "";
  }

  #press(event) {
    this.#hasDragged = false;
    const handle = event.target.closest(".handle")?.dataset.handle.split(",").map(Number);
    const layer = event.button === 0 && event.isPrimary && (handle ? this.#selection.layer : this.#layerToDrag(event));
    if (!layer) return;
    event.preventDefault();
    // What was being typed is saved, and the arrow keys come here.
    this.#overlay.node.closest(".stage").focus({ preventScroll: true });
    this.#drag = { layer, handle, from: this.#overlay.pointOf(event) };
  }

  #move(event) {
    const drag = this.#drag;
    const point = this.#overlay.pointOf(event);
    const distance = [point.x - drag.from.x, point.y - drag.from.y];
    if (!drag.box && (Math.hypot(...distance) < START_PIXELS * mmPerPixel(this.#overlay) || !this.#start(event)))
      return;
    if (!this.#isSelectedHere) return this.cancel();
    const selection = this.#selection;
    const outer = selection.matrices[drag.copy];
    const own = unturned(outer.multiply(turnAbout(drag.box, selection.rotate)), distance);
    if (selection.isFraming) return selection.panTo(moved(drag.picture, own));
    const snapping = new Snapping(event.altKey ? null : drag.others, SNAP_PIXELS * mmPerPixel(this.#overlay));
    let box;
    if (drag.handle) {
      box = keptInPlace(resized(drag.box, drag.handle, own, snapping, event.shiftKey), drag.box, selection.rotate);
      drag.label = { values: box.slice(2), between: " × " };
    } else {
      const way = unturned(outer, distance);
      const isAlong = (axis) => !event.shiftKey || Math.abs(way[axis]) >= Math.abs(way[1 - axis]);
      const free = [0, 1].map((axis) => !selection.described.locks[axis] && isAlong(axis));
      box = dragged(drag.box, way, free, snapping);
      drag.label = { values: [0, 1].map((axis) => box[axis] - selection.layer.area[axis]), between: ", " };
    }
    drag.lines = snapping.met;
    selection.setBox(box);
  }

  #start(event) {
    const [drag, selection] = [this.#drag, this.#selection];
    this.#hasDragged = true;
    selection.save();
    // A save may have brought new layers since the press.
    const layer = this.#overlay.layers[drag.layer.index];
    if (layer !== selection.layer) this.#inspector.select(layer);
    const { locks, framing } = selection.described ?? {};
    const lock = selection.isFraming ? framing.locks.focus : !drag.handle && locks?.[1] && locks[0];
    if (lock) this.#refuse(lock);
    if (lock || !locks) {
      this.#drag = null;
      return false;
    }
    this.#overlay.svg.setPointerCapture(event.pointerId);
    drag.copy = drag.handle ? 0 : Math.max(this.#copyAt(drag.from), 0);
    Object.assign(drag, { box: selection.box, picture: framing && selection.picture, others: this.#boxesToSnapTo() });
    return true;
  }

  // Those that are turned as the selected layer is. A layer with `rotate` snaps only to the grid.
  #boxesToSnapTo() {
    const { layer, described, rotate } = this.#selection;
    if (rotate) return [];
    const isAlike = (other) => String(other.matrices[0]) === String(layer.matrices[0]);
    const others = this.#overlay.layers.filter((other) => other.is_drawn && isAlike(other));
    const still = others.filter((other) => other.place !== layer.place && !this.#isInside(other, layer));
    const { width, height } = this.#overlay.svg.viewBox.baseVal;
    return [[0, 0, width, height], layer.area, described.safe, ...still.map(({ box }) => box)];
  }

  #release() {
    if (!this.#drag) return;
    const hasMoved = this.#drag.box;
    this.#drag = null;
    if (hasMoved) this.#selection.save();
    this.draw();
  }

  #wheel(event) {
    const selection = this.#selection;
    if (!selection.isFraming || !this.#isSelectedHere || this.#drag) return;
    event.preventDefault();
    if (selection.described.framing.locks.zoom) return this.#refuse(selection.described.framing.locks.zoom);
    const zoom = selection.zoom * 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE);
    selection.zoomTo(Math.min(Math.max(zoom, Math.min(1, selection.zoom)), Math.max(ZOOMS.most, selection.zoom)));
    selection.saveSoon();
  }
}
