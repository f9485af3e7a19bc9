export interface Named {
  readonly name: string;
}

export function namesOf(items: readonly Named[]): string[] {
  return items.map(({ name }) => name);
}
