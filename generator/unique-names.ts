/**
 * Gives each wish once as it is, and then with a number from 2. Letter case does not tell two names
 * apart, since most databases and file systems ignore it.
 */
export function uniqueNames(
  taken: Iterable<string> = [],
  numbered = (wish: string, number: number): string => `${wish}_${number}`,
): (wish: string) => string {
  const used = new Set([...taken].map((name) => name.toLowerCase()));
  return (wish) => {
    let name = wish;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = numbered(wish, number);
    used.add(name.toLowerCase());
    return name;
  };
}
