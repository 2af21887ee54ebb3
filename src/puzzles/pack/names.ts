/** What people call their columns and keys. */
const PUZZLE = /^(puzzle|phrase|answer|word|solution)s?(text|phrase|answer|solution)?$/;
const NEARLY_PUZZLE = /^(text|term|name|title)$/;
const CATEGORY = /^(puzzle)?[ck]ategor(y|ies|ie|ia)(name)?$/;
const NEARLY_CATEGORY = /^(topic|theme|genre|type|group)$/;
const OTHER =
  /^(id|no|number|index|row|notes?|comments?|hint|clue|definition|meaning|(air)?date|timestamp|round|episode|difficulty|level|points|author|(added|submitted)by|source|tags?|used|length|letters)$/;

/** Categories so usual that they give away their column in a table without a header. */
const USUAL_CATEGORY =
  /^(phrase|thing|place|person|people|event|title|fooddrink|food|beforeafter|aroundthehouse|fungames|livingthing|occupation|landmark|onthemap|rhymetime|whatareyoudoing|propername|quotation|character|showbiz|animal|movie|song|sport|gaming|programming)s?$/;

/** A name without its case, accents, spacing or remark in brackets. */
export function bare(name: string): string {
  return name
    .slice(0, 60)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\w\s*)\(.*\)|&amp;|\band\b|[^\p{L}\p{N}]/gu, '');
}

export function namesPuzzle(name: string): boolean {
  return PUZZLE.test(bare(name)) && !name.includes('#');
}

/** A name that means the puzzle only where nothing has a better one. */
export function nearlyNamesPuzzle(name: string): boolean {
  return NEARLY_PUZZLE.test(bare(name));
}

export function namesCategory(name: string): boolean {
  return CATEGORY.test(bare(name));
}

export function namesOther(name: string): boolean {
  return name === '#' || OTHER.test(bare(name)) || NEARLY_CATEGORY.test(bare(name));
}

/** Where the category is among these names, or -1. */
export function findCategory(names: readonly string[]): number {
  const named = names.findIndex(namesCategory);
  return named >= 0 ? named : names.findIndex((name) => NEARLY_CATEGORY.test(bare(name)));
}

export function isUsualCategory(text: string): boolean {
  return USUAL_CATEGORY.test(bare(text));
}
