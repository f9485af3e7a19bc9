/** Gives out names that differ by more than letter case, since most databases ignore that. */
export function nameGiver(taken: Iterable<string> = []): (wish: string) => string {
  const used = new Set([...taken].map((name) => name.toLowerCase()));
  return (wish) => {
    let name = wish;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${wish} ${number}`;
    used.add(name.toLowerCase());
    return name;
  };
}
