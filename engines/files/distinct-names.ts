import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { unnamedField } from '../../spec/profile/name-words.ts';

/** Names that are trimmed, never empty, and distinct also when case is ignored. */
export function distinctNames(header: readonly string[], width = header.length): string[] {
  for (const name of header) requireWithin(LIMITS.fieldName, name.length);
  const written = Array.from({ length: width }, (_, index) =>
    (header[index] ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  );
  const reserved = new Set(written.map((name) => name.toLowerCase()));
  const used = new Set<string>();
  const copies = new Map<string, number>();
  return written.map((own, index) => {
    const base = own || unnamedField(index + 1);
    const isTaken = (name: string): boolean =>
      used.has(name.toLowerCase()) || (name !== own && reserved.has(name.toLowerCase()));
    let name = base;
    let copy = copies.get(base.toLowerCase()) ?? 2;
    while (isTaken(name)) name = `${base}_${copy++}`;
    copies.set(base.toLowerCase(), copy);
    used.add(name.toLowerCase());
    return name;
  });
}

export function withDistinctNames<Named extends { readonly name: string }>(
  items: readonly Named[],
): Named[] {
  const names = distinctNames(items.map(({ name }) => name));
  return items.map((item, at) => ({ ...item, name: names[at] ?? item.name }));
}
