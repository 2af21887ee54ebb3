/** Apostrophes count too, so that the guard can be told from a phrase's own. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** Where the list separator is a semicolon, a spreadsheet starts a new cell after each one. */
const FORMULA_AFTER_SEMICOLON = /(?<=;)[ "=+\-@]*[=+\-@]/g;

/** A cell that no spreadsheet runs, and that `removeGuard` and then decoding its entities turn back into the text. */
export function toCell(text: string): string {
  const escaped = text
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(FORMULA_AFTER_SEMICOLON, (run) => run.replace(/./g, (sign) => `&#${sign.charCodeAt(0)};`));
  return FORMULA.test(escaped) ? `'${escaped}` : escaped;
}

export function removeGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
