// Files that the browser saves.

import { ask } from "./connection.js";
import { element } from "./dom.js";

export function save(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A double click, a held key or a second press while the file is being made gives no second file.
export async function once(event, button, download) {
  if (event.detail > 1 || event.repeat || button.ariaBusy === "true") return;
  button.ariaBusy = true;
  try {
    await download();
  } finally {
    button.ariaBusy = false;
  }
}

export const fileUrl = (query, name) => `/file?${query}&name=${encodeURIComponent(name)}`;

// The server names the files, and sends them as form data.
export async function saveFiles(url, body) {
  const files = await (await ask(url, body)).formData();
  for (const file of files.values()) {
    const type = file.name.endsWith(".zip") ? "application/zip" : "application/pdf";
    save(new Blob([file], { type }), decodeURIComponent(file.name));
  }
}
