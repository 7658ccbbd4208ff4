// The search: by a card's id and fields, and by whatever any language prints on it.

const KATAKANA_OFFSET = 0x60;

// Case, width, accents, hyphens and the kind of kana or apostrophe do not matter.
export function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[-\u00ad\u2010]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_OFFSET));
}

// By language, a map from each card's id to its words.
const printed = new Map();

export const forgetWords = () => printed.clear();
export const hasWords = (lang) => printed.has(lang);

export function takeWords(lang, words) {
  printed.set(lang, new Map(Object.entries(words).map(([id, text]) => [id, folded(text)])));
}

// Gives a test for tiles, or null if nothing is searched for.
export function matcher(search) {
  const wanted = folded(search).split(/\s+/).filter(Boolean);
  const languages = [...printed.values()];
  const has = (tile, word) =>
    tile.words.includes(word) || languages.some((by) => by.get(tile.data.card)?.includes(word));
  return wanted.length ? (tile) => wanted.every((word) => has(tile, word)) : null;
}
