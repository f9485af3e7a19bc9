/** The word, with the first number that makes it a new name. */
export function freeName(word: string, taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let number = 1;
  while (used.has(`${word}_${number}`)) number++;
  return `${word}_${number}`;
}
