// What the server has said of the chosen game. The view comes first; the rest is asked for while nothing else is.

import * as address from "./address.js";
import { askJson, ServerError } from "./connection.js";
import * as pictures from "./pictures.js";
import { forgetWords, hasWords, takeWords } from "./search.js";

// Sheets, rulesheet and other languages are checked only after a pause, so that they never hold up the next edit.
const PAUSE_MS = 700;
const HEAD_START_MS = 400;
const MOST_IN_SIGHT = 100;

const isError = ({ severity }) => severity === "error";

export class Answers {
  // `view` is the answer to `query`.
  view = null;
  query = null;
  #listeners;
  #fileProblems = [];
  #languageProblems = new Map();
  // From pictures and downloads.
  #requestProblems = [];
  // What has been asked for since `view` came.
  #asked = new Set();
  #isDue = false;
  #isAsking = false;
  #isChecking = false;
  #pause = null;

  // `onView(oldQuery)` follows each new view, and `onMore()` whatever else is learned.
  constructor(listeners) {
    this.#listeners = listeners;
  }

  // Errors first.
  get problems() {
    const own = [...(this.view?.card_problems ?? []), ...this.#fileProblems, ...this.#requestProblems];
    const others = [...this.#languageProblems].flatMap(([lang, found]) => found.map((each) => ({ ...each, lang })));
    const distinct = new Map([...own, ...others].map((each) => [each.place + each.message + each.lang, each]));
    return [...distinct.values()].sort((a, b) => isError(b) - isError(a));
  }

  // As with `build --lang`, another language's error does not stop a download.
  get hasErrors() {
    return [...(this.view?.card_problems ?? []), ...this.#fileProblems].some(isError);
  }

  get hasCardErrors() {
    return (this.view?.card_problems ?? []).some(isError);
  }

  get lacksWords() {
    return this.#searchedLanguages().some((lang) => !hasWords(lang));
  }

  async refresh() {
    this.#isDue = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    clearTimeout(this.#pause);
    while (this.#isDue) {
      this.#isDue = false;
      const query = String(address.query());
      document.body.ariaBusy = true;
      try {
        if (query === this.query && address.view() === "cards") await this.#takeFirstLook();
        const view = await askJson(`/view?${query}`);
        if (query === String(address.query())) this.#take(view, query);
      } catch (error) {
        this.report(error);
      }
    }
    this.#isAsking = false;
    document.body.ariaBusy = false;
    this.checkSoon();
  }

  // If the server has stopped, the page shows a separate notice.
  report(error) {
    if (error instanceof TypeError && /fetch|load failed/i.test(error.message)) return;
    if (!(error instanceof ServerError)) throw error;
    this.#requestProblems.push(...error.problems);
    this.#listeners.onMore();
  }

  checkSoon() {
    clearTimeout(this.#pause);
    if (this.#isAsking || this.#isChecking || !this.view) return;
    if (this.lacksWords) this.#checkNext();
    else if (pictures.isIdle()) this.#pause = setTimeout(() => this.#checkNext(), PAUSE_MS);
  }

  // After a save, the cards that it most likely changed are drawn before the server lays out the others.
  async #takeFirstLook() {
    const inSight = encodeURIComponent(pictures.idsInSight().slice(0, MOST_IN_SIGHT).join("\n"));
    const { cards } = await askJson(`/first-look?${this.query}&in_sight=${inSight}`);
    if (this.query !== String(address.query()) || !Object.keys(cards).length) return;
    await Promise.race([pictures.showEarly(cards), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  }

  #take(view, query) {
    const oldQuery = this.query;
    if (query !== oldQuery) {
      this.#fileProblems = [];
      this.#languageProblems.clear();
    }
    if (view.selectors?.game !== this.view?.selectors?.game) forgetWords();
    [this.view, this.query, this.#requestProblems, this.#asked] = [view, query, [], new Set()];
    this.#fileProblems = view.file_problems ?? this.#fileProblems;
    const checked = this.#otherLanguages();
    for (const lang of this.#languageProblems.keys()) if (!checked.includes(lang)) this.#languageProblems.delete(lang);
    this.#listeners.onView(oldQuery);
  }

  #searchedLanguages() {
    const { lang, languages } = this.view?.selectors ?? {};
    return languages && address.view() === "cards" && address.get("search") ? [lang, ...languages] : [];
  }

  #otherLanguages() {
    const { lang, languages = [], unlisted } = this.view.selectors ?? {};
    return languages.filter((other) => other !== lang && !unlisted.includes(other));
  }

  // Each is an address, and what to do with its answer.
  #checks() {
    const about = (path, lang) => `${path}?${this.query}&other=${encodeURIComponent(lang)}`;
    const files = [`/problems?${this.query}`, (found) => (this.#fileProblems = found.file_problems)];
    return [
      ...this.#searchedLanguages().map((lang) => [about("/words", lang), ({ words }) => takeWords(lang, words)]),
      ...(this.view.file_problems ? [] : [files]),
      ...this.#otherLanguages().map((lang) => [
        about("/language-problems", lang),
        ({ problems }) => this.#languageProblems.set(lang, problems),
      ]),
    ];
  }

  async #checkNext() {
    const { view } = this;
    const [url, take] = this.#checks().find(([url]) => !this.#asked.has(url)) ?? [];
    if (!url) return;
    this.#asked.add(url);
    this.#isChecking = true;
    const found = await askJson(url).catch((error) => this.report(error));
    this.#isChecking = false;
    if (view !== this.view || this.#isAsking) return this.checkSoon();
    if (found?.revision !== view.revision) return;
    take(found);
    this.#checkNext();
    this.#listeners.onMore();
  }
}
