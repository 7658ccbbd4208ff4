// A picture that is dropped from the disk onto a card in the gallery, or onto a layer of the enlarged card.

import { hasFiles } from "./edit-pictures.js";

export function followDrops(inspector, selection, requests, refuse) {
  // The selected picture under the pointer, or else one that the card has for itself. A shared one comes last.
  function layerUnder(event) {
    const overlay = Object.values(inspector.overlays).find(({ svg }) => svg.contains(event.target));
    const under = overlay?.layersAt(overlay.pointOf(event)) ?? [];
    const pictures = under.filter((layer) => layer.kind === "image" && selection.describe(layer));
    const hasOwn = overlay === inspector.overlays.front && !requests.card?.picture_lock;
    return (
      pictures.find((layer) => layer === inspector.selected) ??
      pictures.find((layer) => selection.describe(layer).has_own_picture) ??
      (hasOwn ? null : pictures[0])
    );
  }

  async function put(file, id, layer) {
    const where = layer ? { side: layer.side, layer: layer.index, place: selection.describe(layer).place } : {};
    const { described, ...basis } = await requests.basisOf(id);
    // Nothing is stored if it has nowhere to go.
    const lock = described.refused ?? (!layer && described.picture_lock);
    const { name, refused } = lock ? { refused: lock } : await requests.upload(file);
    if (refused) refuse(refused);
    else requests.send({ action: "picture", name, ...where }, basis);
  }

  const targetOf = (event) => event.target.closest?.("[data-view=cards] .tile, #viewer:not(.is-page) .side");
  const mark = (target) => {
    for (const node of document.querySelectorAll(".is-dropped-on")) node.classList.remove("is-dropped-on");
    target?.classList.add("is-dropped-on");
  };
  // Wherever a file is dropped, the browser must not leave the page to show it.
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(targetOf(event));
  });
  addEventListener("dragleave", () => mark(null));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(null);
    const [target, { files }] = [targetOf(event), event.dataTransfer];
    if (!target) return;
    if (files.length !== 1) refuse({ reason: "one_picture" });
    else put(files[0], target.dataset.id ?? inspector.card.id, layerUnder(event));
  });
}
