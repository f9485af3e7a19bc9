import * as z from 'zod';

// What the parts of the stored format share.

/** zod would first compile a checker for each kind of object, which one file does not pay for. */
export const USED_ONCE = { jitless: true };

/** YAML reads `2020` as a number and `true` as a boolean, also where they are names. */
export const scalar = z.union([z.string(), z.number(), z.boolean()]).meta({ id: 'text' });
export const scalars = z.union([scalar, z.array(scalar)]).meta({ id: 'texts' });
/** A key with nothing after it is null in YAML. */
export const prose = scalar.nullish();

/**
 * A map whose keys are names or a source's values, which can be any text. zod drops the key `__proto__`, so
 * it has a colon before it while zod reads the map.
 */
export function byAnyText<Value extends z.ZodType>(
  value: Value,
): z.ZodType<Record<string, z.output<Value>>> {
  const rekeyed = <Item>(
    map: Record<string, Item>,
    change: (key: string) => string,
  ): Record<string, Item> =>
    Object.fromEntries(Object.entries(map).map(([key, item]) => [change(key), item]));
  const guard = (key: string): string => (/^:*__proto__$/.test(key) ? `:${key}` : key);
  const restore = (key: string): string => (/^:+__proto__$/.test(key) ? key.slice(1) : key);
  return z.preprocess(
    (given) => (z.core.util.isPlainObject(given) ? rekeyed(given, guard) : given),
    z.record(z.string(), value).overwrite((map) => rekeyed(map, restore)),
  );
}

export type Scalar = z.infer<typeof scalar>;

export function text(value: Scalar | null | undefined): string {
  return String(value ?? '');
}

export function textIfAny(value: Scalar | null | undefined): string | undefined {
  return text(value) || undefined;
}

export function texts(value: Scalar | readonly Scalar[] | undefined): string[] {
  return [value ?? []].flat().map(text);
}

export function unlessEmpty<Item>(items: readonly Item[] | undefined): Item[] | undefined {
  return items?.length ? [...items] : undefined;
}

/** One item needs no list. */
export function oneOrMore(items: readonly string[]): string | string[] | undefined {
  return items.length === 1 ? items[0] : unlessEmpty(items);
}

/** A number is written bare where that keeps every character of it. */
export function bare<Other>(value: string | Other): string | number | Other {
  const number = Number(value);
  return Number.isFinite(number) && String(number) === value ? number : value;
}
