// The picked cards. The browser keeps them for each project and game, with the roster that their ids refer to.

import { successors } from "./renames.js";

const MOST_COPIES = 9999;

const stored = (key) => JSON.parse(localStorage.getItem(key));

export class Picks {
  // Each is [id, zone, copies]. The main zone is "".
  list = [];
  // Where the gallery's buttons put copies.
  zone = "";
  // The list as it was before each change.
  #history = [];
  // By id: the game's cards, and picked cards that are gone.
  #cards = new Map();
  #game = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("storage", ({ key }) => {
      if (key !== `picks ${this.#game}`) return;
      this.#read();
      onChange();
    });
  }

  get copies() {
    return this.list.reduce((sum, [, , copies]) => sum + copies, 0);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  // The picked cards that the game no longer has.
  get gone() {
    return [...new Set(this.list.map(([id]) => id))].map((id) => this.card(id)).filter(({ isGone }) => isGone);
  }

  card(id) {
    return this.#cards.get(id) ?? { id, label: id, isGone: true };
  }

  load(game) {
    if (this.#game === game) return;
    [this.#game, this.zone, this.#cards] = [game, "", new Map()];
    this.#read();
  }

  // Renamed cards stay picked. One that is gone gets an id that no card can have, until it comes back.
  follow(roster) {
    const found = successors([...this.#cards.values()], roster);
    const cards = new Map(roster.map((card) => [card.id, card]));
    const followed = ([id, zone, copies]) => {
      const [old, now] = [this.#cards.get(id), found.get(id)];
      if (!old) return [id, zone, copies];
      const card = now ? { ...now, was: formerLabel(old, now) } : asGone(old);
      cards.set(card.id, card);
      return [card.id, zone, copies];
    };
    this.#history = this.#history.map((list) => list.map(followed));
    this.list = this.list.map(followed);
    this.#cards = cards;
    this.#write();
  }

  // Copies by id. A card that is only in other zones has 0.
  inZone() {
    const counts = new Map(this.list.map(([id]) => [id, 0]));
    for (const [id, zone, copies] of this.list) if (zone === this.zone) counts.set(id, copies);
    return counts;
  }

  chooseZone(zone) {
    this.zone = zone;
    this.#onChange();
  }

  set(id, zone, copies) {
    this.replace(withCopies(this.list, id, zone, copies));
  }

  move(id, from, to) {
    const copiesIn = (zone) => this.list.find((pick) => pick[0] === id && pick[1] === zone)?.[2] ?? 0;
    const added = withCopies(this.list, id, to, copiesIn(to) + copiesIn(from));
    this.replace(withCopies(added, id, from, 0));
  }

  // What changes nothing, such as the second click of a double click, is no step to undo.
  replace(list) {
    if (JSON.stringify(list) !== JSON.stringify(this.list)) this.#history.push(this.list);
    this.#take(list);
  }

  undo() {
    this.#take(this.#history.pop());
  }

  #take(list) {
    this.list = list;
    this.#write();
    this.#onChange();
  }

  #read() {
    const roster = stored(`roster ${this.#game}`);
    if (roster) this.#cards = new Map(roster.map((card) => [card.id, card]));
    [this.list, this.#history] = [stored(`picks ${this.#game}`) ?? [], []];
  }

  #write() {
    localStorage.removeItem(`roster ${this.#game}`);
    if (!this.list.length) return localStorage.removeItem(`picks ${this.#game}`);
    localStorage.setItem(`picks ${this.#game}`, JSON.stringify(this.list));
    try {
      localStorage.setItem(`roster ${this.#game}`, JSON.stringify([...this.#cards.values()]));
    } catch {
      // The roster of a huge game may not fit. After a reload its picks go by their ids.
    }
  }
}

function withCopies(list, id, zone, copies) {
  const index = list.findIndex((pick) => pick[0] === id && pick[1] === zone);
  const now = copies > 0 ? [[id, zone, Math.min(copies, MOST_COPIES)]] : [];
  return index < 0 ? [...list, ...now] : list.toSpliced(index, 1, ...now);
}

const asGone = (card) => (card.isGone ? card : { ...card, id: `gone\n${card.id}\n${card.rest}`, isGone: true });

// What a card was called before it was last renamed, unless it has that name again.
function formerLabel(old, now) {
  if (old.name === now.name) return old.was;
  return old.was === now.label ? undefined : old.label;
}
