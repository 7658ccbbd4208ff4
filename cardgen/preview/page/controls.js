// What each button and key does.

import * as address from "./address.js";
import { $ } from "./dom.js";
import { bindKeys } from "./keys.js";

export function bindControls(gallery, { change, flip, download, goToChanged, selectors }) {
  const viewer = $("#viewer");
  const show = (view) => change({ view: view === "cards" ? null : view, open: null });
  const zoom = (steps) => change(address.zoomed(steps));
  const toggle = (name, more) => change({ [name]: address.get(name) ? null : "on", ...more });
  const flipAll = () => toggle("backs", { flip: null });
  const flipOne = () => (gallery.focused ? flip(gallery.focused.data.id) : flipAll());

  function step(by) {
    const tile = gallery.shown[gallery.shown.indexOf(gallery.tile(address.get("open"))) + by];
    if (!tile) return;
    change({ open: tile.data.id });
    $("#viewer .stage").scrollTop = 0;
  }

  function closeViewer() {
    // A card that an edit took away keeps its place in the address, and opens again when it is back.
    const tile = gallery.tile(address.get("open"));
    if (!tile) return false;
    change({ open: null });
    tile.focus();
  }

  function nextLanguage() {
    const { lang, languages } = selectors() ?? {};
    if (languages) change({ lang: languages[(languages.indexOf(lang) + 1) % languages.length] });
  }

  function switchTheme() {
    const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = (address.get("theme") ?? usual) === "dark" ? "light" : "dark";
    change({ theme: other === usual ? null : other });
  }

  function search() {
    show("cards");
    $("#search").focus();
    $("#search").select();
  }

  const across = (by) => (viewer.open ? step(by) : gallery.move(by, 0));
  // Until a tile has the focus, up and down scroll.
  const down = (by) => (gallery.focused ? gallery.move(0, by) : false);

  for (const tab of document.querySelectorAll("nav button")) tab.onclick = () => show(tab.dataset.view);
  const clicks = {
    backs: flipAll,
    guides: () => toggle("guides"),
    "zoom-out": () => zoom(-1),
    zoom: () => zoom(0),
    "zoom-in": () => zoom(1),
    download: () => download(),
    changed: goToChanged,
    theme: switchTheme,
    help: () => $("#keys").showModal(),
    previous: () => step(-1),
    next: () => step(1),
    close: closeViewer,
  };
  for (const [id, action] of Object.entries(clicks)) $(`#${id}`).onclick = action;

  $("#search").oninput = ({ target }) => {
    scrollTo(0, 0);
    change({ search: target.value || null });
  };
  $("#search").onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape" && !event.target.value) event.target.blur();
    if (event.key === "Enter" || event.key === "ArrowDown") {
      event.preventDefault();
      gallery.shown[0]?.focus();
    }
  };
  viewer.addEventListener("click", ({ target }) => target.matches("dialog, .stage") && closeViewer());
  viewer.addEventListener("cancel", closeViewer);

  bindKeys([
    ["1 2 3", "Cards, sheets, rulesheet", { 1: () => show("cards"), 2: () => show("sheets"), 3: () => show("rules") }],
    ["/", "Search", { "/": search }],
    [
      "← ↑ ↓ →",
      "Move among the cards or pages",
      { ArrowLeft: () => across(-1), ArrowRight: () => across(1), ArrowUp: () => down(-1), ArrowDown: () => down(1) },
    ],
    ["Enter Esc", "Enlarge one, and go back", { Escape: closeViewer }],
    ["F", "Flip this card", { f: flipOne }],
    ["B", "Flip all cards", { b: flipAll }],
    ["G", "Guides: cut line, safe area and bleed", { g: clicks.guides }],
    ["+ - 0", "Zoom", { "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1), 0: () => zoom(0) }],
    ["C", "Go to what the last save changed", { c: goToChanged }],
    ["L", "Next language", { l: nextLanguage }],
    ["D", "Download the PDF", { d: clicks.download }],
    ["T", "Light or dark", { t: switchTheme }],
    ["?", "This list", { "?": clicks.help }],
  ]);
}
