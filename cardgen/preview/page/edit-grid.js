// Cells and the selection among them. Only the rows in sight are in the page, so a large deck costs little.

import { element } from "./dom.js";

const ROW_PIXELS = 28;
const NUMBER_PIXELS = 52;
const ROWS_BEYOND_SIGHT = 8;
const WIDTHS = { least: 76, most: 380, character: 7.5, margin: 30 };

const within = (number, length) => Math.max(0, Math.min(number, length - 1));
const span = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, index) => Math.min(a, b) + index);
// A Japanese character is as wide as two others.
const characters = (text = "") => text.length + (text.match(/[\u3000-\uffff]/g)?.length ?? 0);

// A row has `texts` and `locks` by column. It sends `select`, `sort` for a click on a header, and `enter` for a double click.
export class Grid extends EventTarget {
  // It lies on the current cell and always has the focus, so that an IME works from the first key on.
  input = element("textarea", { autocomplete: "off", spellcheck: false });
  #head = element("div", { className: "head", role: "row" });
  #shown = element("div", { className: "shown" });
  #body = element("div", { className: "body" }, this.#shown, this.input);
  node = element("div", { className: "grid", role: "grid" }, this.#head, this.#body);
  rows = [];
  columns = [];
  // Each is [row, column]. The selection reaches from the current cell to `#corner`.
  at = [0, 0];
  #corner = [0, 0];
  #widths = new Map();

  constructor() {
    super();
    this.node.style.setProperty("--row", `${ROW_PIXELS}px`);
    this.node.onscroll = () => this.draw();
    new ResizeObserver(() => this.draw()).observe(this.node);
    this.#shown.onmousedown = (event) => this.#press(event);
    this.#shown.onmousemove = (event) => event.buttons === 1 && this.#press(event, true);
  }

  get row() {
    return this.rows[this.at[0]];
  }

  get column() {
    return this.columns[this.at[1]];
  }

  // The indexes of the selected rows, and of the selected columns.
  get selected() {
    return [0, 1].map((axis) => span(this.at[axis], this.#corner[axis]));
  }

  get rowsInSight() {
    return Math.max(1, Math.floor(this.node.clientHeight / ROW_PIXELS) - 1);
  }

  // The current cell stays on its row and column, wherever those are now. `sorting` is a column and 1 or -1.
  show(rows, columns, sorting) {
    const [row, column] = [rows.indexOf(this.row), columns.indexOf(this.column)];
    const at = [row < 0 ? this.at[0] : row, column < 0 ? this.at[1] : column];
    if (row < 0 || String(at) !== String(this.at)) this.#corner = at;
    if (row < 0 && rows[0] !== this.rows[0]) this.#widths.clear();
    [this.rows, this.columns] = [rows, columns];
    [this.at, this.#corner] = [this.#inside(at), this.#inside(this.#corner)];
    const widths = [NUMBER_PIXELS, ...columns.map((name) => this.#width(name))];
    this.node.style.setProperty("--columns", widths.map((width) => `${width}px`).join(" "));
    this.node.ariaRowCount = rows.length + 1;
    this.#body.style.height = `${rows.length * ROW_PIXELS}px`;
    this.#head.replaceChildren(element("div"), ...columns.map((name) => this.#header(name, sorting)));
    this.#changed();
  }

  select(at, corner = at) {
    [this.at, this.#corner] = [this.#inside(at), this.#inside(corner)];
    this.#changed();
  }

  goTo(at) {
    this.select(at);
    this.#reveal(this.at);
  }

  // With `isExtending`, the selection's far corner moves instead.
  move(down, across, isExtending = false) {
    const [row, column] = isExtending ? this.#corner : this.at;
    this.select(isExtending ? this.at : [row + down, column + across], [row + down, column + across]);
    this.#reveal(this.#corner);
  }

  draw() {
    const first = Math.max(0, Math.floor(this.node.scrollTop / ROW_PIXELS) - ROWS_BEYOND_SIGHT);
    const rows = this.rows.slice(first, first + this.rowsInSight + 2 * ROWS_BEYOND_SIGHT);
    this.#shown.style.top = `${first * ROW_PIXELS}px`;
    this.#shown.replaceChildren(...rows.map((row, index) => this.#line(row, first + index)));
    const { left, top, width } = this.#box(this.at);
    Object.assign(this.input.style, { left: `${left}px`, top: `${top}px`, minWidth: `${width}px` });
  }

  #changed() {
    this.draw();
    this.dispatchEvent(new Event("select"));
  }

  #inside([row, column]) {
    return [within(row, this.rows.length), within(column, this.columns.length)];
  }

  // A column does not get narrower, so that it stays where it is while its cells change.
  #width(name) {
    const longest = this.rows.reduce((most, row) => Math.max(most, characters(row.texts[name])), characters(name));
    const wanted = Math.min(WIDTHS.most, longest * WIDTHS.character + WIDTHS.margin);
    this.#widths.set(name, Math.max(this.#widths.get(name) ?? WIDTHS.least, wanted));
    return this.#widths.get(name);
  }

  #box([row, column]) {
    const widths = this.columns.map((name) => this.#widths.get(name));
    const left = widths.slice(0, column).reduce((sum, width) => sum + width, NUMBER_PIXELS);
    return { left, top: row * ROW_PIXELS, width: widths[column] };
  }

  #reveal(cell) {
    const [{ left, top, width }, { scrollLeft, scrollTop, clientWidth, clientHeight }] = [this.#box(cell), this.node];
    this.node.scrollTo(
      Math.min(left - NUMBER_PIXELS, Math.max(scrollLeft, left + width - clientWidth)),
      Math.min(top, Math.max(scrollTop, top + 2 * ROW_PIXELS - clientHeight)),
    );
  }

  #header(name, [sorted, direction]) {
    const button = element("button", { tabIndex: -1 }, name);
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => this.dispatchEvent(new CustomEvent("sort", { detail: name }));
    const ariaSort = name !== sorted ? null : direction > 0 ? "ascending" : "descending";
    return element("div", { role: "columnheader", ariaSort }, button);
  }

  #line(row, index) {
    const isBetween = (at, axis) => (at - this.at[axis]) * (at - this.#corner[axis]) <= 0;
    const cells = this.columns.map((name, column) => {
      const text = row.texts[name] ?? "";
      const cell = element("div", { role: "gridcell", ariaSelected: isBetween(index, 0) && isBetween(column, 1) });
      cell.textContent = text.replaceAll("\n", " ↵ ");
      cell.ariaReadOnly = name in row.locks;
      cell.classList.toggle("is-number", text !== "" && Number.isFinite(Number(text)));
      cell.classList.toggle("is-current", index === this.at[0] && column === this.at[1]);
      return cell;
    });
    const number = element("div", { role: "rowheader" }, String(index + 1));
    const line = element("div", { role: "row", ariaRowIndex: index + 2 }, number, ...cells);
    line.classList.toggle("is-left-out", row.texts.count === "0");
    return line;
  }

  // A press on a row's number selects the whole row.
  #press(event, isDragging = false) {
    const cell = event.target.closest("[role=row] > *");
    if (!cell) return;
    event.preventDefault();
    const [row, column] = [cell.parentNode.ariaRowIndex - 2, [...cell.parentNode.children].indexOf(cell) - 1];
    const isExtending = isDragging || event.shiftKey;
    if (!isDragging) this.dispatchEvent(new Event("leave"));
    const [at, corner] = [
      [isExtending ? this.at[0] : row, 0],
      [row, this.columns.length],
    ];
    if (column < 0) this.select(at, corner);
    else this.select(isExtending ? this.at : [row, column], [row, column]);
    this.input.focus({ preventScroll: true });
    if (event.detail === 2 && !isExtending) this.dispatchEvent(new Event("enter"));
  }
}
