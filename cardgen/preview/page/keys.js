// The keyboard, and the list that explains it.

import { $, element } from "./dom.js";

// Each binding is [keys as listed, meaning, {key: action}].
export function bindKeys(bindings) {
  const actions = new Map(bindings.flatMap(([, , keys]) => Object.entries(keys)));
  for (const [listed, meaning] of bindings) {
    const keys = listed.split(" ").map((key) => element("kbd", {}, key));
    $("#keys dl").append(element("dt", {}, ...keys), element("dd", {}, meaning));
  }
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target.closest("#selectors")) event.target.blur();
    const action = actions.get(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    const isTaken = event.target.matches("input, select") || event.isComposing || $("#keys").open;
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    // An action gives false to leave the key to the browser.
    if (action() !== false) event.preventDefault();
  });
}
