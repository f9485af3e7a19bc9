/** Plain words, names of tables and fields, and expressions as they were written. */
export type Sentence = readonly (
  | string
  | { readonly name: string }
  | { readonly expression: string }
)[];

/** A tag for templates whose values are parts, or clauses of several parts. */
export function sentence(
  words: TemplateStringsArray,
  ...values: readonly (Sentence[number] | Sentence)[]
): Sentence {
  return words.flatMap((text, at) => [text, values[at] ?? []].flat()).filter((part) => part !== '');
}

export function sentenceText(parts: Sentence): string {
  const textOf = (part: Sentence[number]): string => {
    if (typeof part === 'string') return part;
    return 'name' in part ? part.name : part.expression;
  };
  return parts.map(textOf).join('');
}

/** `a, b and c` */
export function listed<Part>(
  items: readonly (readonly Part[])[],
  last = ' and ',
): (Part | string)[] {
  const before = (at: number): string => (at === items.length - 1 ? last : ', ');
  return items.flatMap<Part | string>((item, at) => (at === 0 ? item : [before(at), ...item]));
}

export function listedNames(names: readonly string[], last?: string): Sentence {
  const items = names.map((name) => [{ name }]);
  return listed(items, last);
}

export function listedExpressions(expressions: readonly string[]): Sentence {
  return listed(expressions.map((expression) => [{ expression }]));
}
