// Typed text that is not saved, and whose control has gone. It is listed until it is saved or discarded.

import { element, setChildren, topmost } from "./dom.js";
import { say } from "./words.js";

const STORED = "unsaved texts";

const isInUse = (input) => input.checkVisibility() && !input.closest("[inert]");

// An entry has the `card`, which is an object with its id, that card's `label`, and the `field` if the text is one's.
export class Unsaved {
  #list = element("ul");
  #node = element(
    "section",
    { id: "unsaved", role: "alert", hidden: true },
    element("b", {}, say("unsaved")),
    this.#list,
  );
  #requests;
  #roster;
  #watched = new Map();
  #listed = [];
  // The control that has the focus, or that lost it only by going.
  #focused = null;

  constructor(requests, roster) {
    [this.#requests, this.#roster] = [requests, roster];
    for (const entry of JSON.parse(sessionStorage.getItem(STORED) ?? "[]")) this.add(entry);
    addEventListener("focusin", ({ target }) => {
      // A dialog that closes gives the focus to the gallery.
      if (!target.closest("#gallery, header")) this.#focused = target;
    });
    addEventListener("pointerdown", ({ target }) => (this.#focused = target), true);
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#focused = null;
    });
    addEventListener("close", () => this.review(), true);
    addEventListener("pagehide", () => this.#store());
    requests.addEventListener("change", () => setTimeout(() => this.review()));
  }

  // For as long as the input has `data-typed`.
  watch(input, entry) {
    this.#watched.set(input, entry);
  }

  // With the table's `row`, it waits for the name that an edit on its way gives the card.
  add({ card, label, field, text, input, row }) {
    const entry = { card: { id: card.id }, label, field, input, row };
    entry.area = element("textarea", { value: text, ariaLabel: say("unsaved") });
    entry.area.oninput = () => (entry.input = null);
    entry.title = element("span");
    entry.save = element("button", { onclick: () => this.#save(entry) }, say("unsaved.save"));
    const discard = element("button", { className: "quiet", onclick: () => this.#drop(entry) }, say("unsaved.discard"));
    entry.node = element("li", {}, entry.title, entry.area, element("div", { className: "bar" }, entry.save, discard));
    this.#listed.push(entry);
    this.#draw();
    return entry;
  }

  // `cards` has each card of the new roster by the id that it had.
  follow(cards) {
    for (const entry of this.#listed) {
      const now = cards.get(entry.card.id);
      if (now && entry.isThere) Object.assign(entry, { card: { id: now.id }, label: now.label });
    }
    for (const entry of this.#watched.values()) {
      const now = cards.get(entry.card.id);
      if (now?.id === entry.card.id) entry.label = now.label;
    }
  }

  review() {
    for (const [input, entry] of this.#watched) {
      const [isTyped, hadFocus] = ["typed" in input.dataset, input === this.#focused];
      if (isTyped && (isInUse(input) || !(hadFocus || this.#requests.isIdle))) continue;
      this.#watched.delete(input);
      const listed = isTyped && this.add({ ...entry, text: input.value, input });
      // Or the next keys would be taken for shortcuts.
      if (listed && hadFocus) listed.area.focus();
    }
    // One that was on its way may have been saved after all.
    this.#listed = this.#listed.filter(({ input }) => !input || "typed" in input.dataset);
    this.#draw();
  }

  #draw() {
    for (const entry of this.#listed) {
      if (entry.row) [entry.card.id, entry.label] = [entry.row.id, entry.row.name];
      entry.isThere = this.#roster().some(({ id, label }) => id === entry.card.id && label === entry.label);
      if (entry.isThere) entry.row = null;
      entry.title.textContent = [entry.label, entry.field].filter(Boolean).join(say("edit.colon"));
      entry.save.hidden = !(entry.field && entry.isThere);
    }
    setChildren(
      this.#list,
      this.#listed.map(({ node }) => node),
    );
    this.#node.hidden = !this.#listed.length;
    if (this.#node.parentNode === topmost()) return;
    const focused = this.#node.querySelector(":focus");
    topmost().append(this.#node);
    focused?.focus();
  }

  async #save(entry) {
    const edit = { action: "field", name: entry.field, text: entry.area.value };
    if (!(await this.#requests.send(edit, await this.#requests.basisOf(entry.card.id)))) this.#drop(entry);
  }

  #drop(entry) {
    this.#listed = this.#listed.filter((other) => other !== entry);
    this.#draw();
  }

  #store() {
    const typed = [...this.#watched].filter(([input]) => "typed" in input.dataset);
    const all = [...this.#listed.map((entry) => [entry.area, entry]), ...typed];
    const entries = all.map(([{ value }, { card, label, field }]) => ({
      card: { id: card.id },
      label,
      field,
      text: value,
    }));
    sessionStorage.setItem(STORED, JSON.stringify(entries));
  }
}
