// A block of cells as spreadsheets put it on the clipboard: tabs between cells, and quotes round those that need them.

const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
// A spreadsheet would run such a text, unless an apostrophe comes first.
const isFormula = (text) => /^[=+\-@]/.test(text) && !/^-[\d.]+$/.test(text);

function spelled(text) {
  const safe = isFormula(text) ? `'${text}` : text;
  return /["\t\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export const toClipboard = (rows) => rows.map((row) => row.map(spelled).join("\t")).join("\n");

export function fromClipboard(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    const cell = quoted?.replaceAll('""', '"') ?? plain;
    rows.at(-1).push(cell[0] === "'" && isFormula(cell.slice(1)) ? cell.slice(1) : cell);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}
