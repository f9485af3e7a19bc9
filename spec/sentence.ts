/** Plain words, names of tables and fields, and expressions as they were written. */
export type Sentence = readonly (
  | string
  | { readonly name: string }
  | { readonly expression: string }
)[];

export function sentenceText(sentence: Sentence): string {
  const textOf = (part: Sentence[number]): string => {
    if (typeof part === 'string') return part;
    return 'name' in part ? part.name : part.expression;
  };
  return sentence.map(textOf).join('');
}

export function listed(items: readonly Sentence[]): Sentence {
  const before = (at: number): string => (at === items.length - 1 ? ' and ' : ', ');
  return items.flatMap((item, at) => (at === 0 ? item : [before(at), ...item]));
}
