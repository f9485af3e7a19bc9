/** Whether the name is one that Rabbit-in-a-Hat gives to its specs. */
export function isRiahPath(path: string): boolean {
  return /\.(json|gz)$/i.test(path);
}
