// Choosing one of the project's pictures, or bringing one in from the disk.

import { element } from "./dom.js";
import { explained } from "./edit-inputs.js";
import { message } from "./problems.js";
import { folded } from "./search.js";
import { say } from "./words.js";

const MOST_SHOWN = 300;

// Resolves to the picture's name under assets/, or to null.
export function choosePicture(requests) {
  return new Promise((resolve) => new Chooser(requests, resolve).open());
}

export const hasFiles = (event) => event.dataTransfer.types.includes("Files");

class Chooser {
  #search = element("input", { type: "search", placeholder: say("search"), ariaLabel: say("search") });
  #file = element("input", { type: "file", accept: "image/*", hidden: true });
  #note = element("p", { className: "aside", role: "status" }, say("pictures.help"));
  #list = element("ul");
  #dialog = element("dialog", { id: "picture-chooser", ariaLabel: say("pictures") });
  #requests;
  #names = [];
  #items = new Map();
  // Thumbnails are asked for one at a time, as they come into sight.
  #thumbnails = Promise.resolve();
  #observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.#observer.unobserve(target);
      this.#thumbnails = this.#thumbnails.then(() => this.#paint(target));
    }
  });

  constructor(requests, resolve) {
    this.#requests = requests;
    const dialog = this.#dialog;
    const fromDisk = element(
      "button",
      { className: "primary", onclick: () => this.#file.click() },
      say("pictures.disk"),
    );
    const cancel = element("button", { className: "quiet", onclick: () => dialog.close() }, say("cancel"));
    const end = element("div", { className: "end" }, this.#search, fromDisk, cancel, this.#file);
    dialog.append(
      element("div", { className: "bar" }, element("h2", {}, say("pictures")), end),
      this.#note,
      this.#list,
    );
    dialog.onclose = () => {
      this.#observer.disconnect();
      dialog.remove();
      resolve(dialog.returnValue || null);
    };
    dialog.ondrop = (event) => hasFiles(event) && this.#upload(event.dataTransfer.files[0]);
    this.#file.onchange = () => this.#upload(this.#file.files[0]);
    this.#search.oninput = () => this.#draw();
  }

  async open() {
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    const { pictures = [], refused } = await this.#requests.ask({ action: "pictures" });
    if (refused) this.#refuse(refused);
    this.#names = pictures;
    this.#draw();
  }

  #draw() {
    const found = this.#names.filter((name) => folded(name).includes(folded(this.#search.value)));
    const more = found.length > MOST_SHOWN && element("li", {}, say("problems.more", { n: found.length - MOST_SHOWN }));
    const items = found.slice(0, MOST_SHOWN).map((name) => this.#items.get(name) ?? this.#item(name));
    this.#list.replaceChildren(...items, more || "");
  }

  #item(name) {
    const canvas = element("canvas", { title: name, width: 1, height: 1 });
    const button = element("button", { onclick: () => this.#dialog.close(name) }, canvas, element("span", {}, name));
    this.#observer.observe(canvas);
    this.#items.set(name, element("li", {}, button));
    return this.#items.get(name);
  }

  async #paint(canvas) {
    const { png } = this.#dialog.open ? await this.#requests.ask({ action: "thumbnail", name: canvas.title }) : {};
    if (!png) return;
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (sign) => sign.charCodeAt(0))]));
    Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d").drawImage(image, 0, 0);
  }

  async #upload(file) {
    if (!file) return;
    const { name, refused } = await this.#requests.upload(file);
    if (refused) this.#refuse(refused);
    else this.#dialog.close(name);
  }

  #refuse(refused) {
    this.#note.className = "refused";
    this.#note.replaceChildren(...message(explained(refused)));
  }
}
