import type { SpecFile } from './spec-file.ts';

/** A spec's text in which some items stand as one word each. */
export interface Folded {
  readonly yaml: string;
  /** Puts the items back, in a text that was made from `yaml`. */
  unfold(printed: string): string;
}

const LONG_LISTS = ['relations', 'mappings', 'source'] as const;

/** As Warren lays out a list. Any other layout is left as it is. */
const ITEM_START = /(?<=\n {2}- )/;
/** The next item's dash, and the empty lines and comments that go with it. */
const BETWEEN_ITEMS = /^(?: {0,3}#.*| {2}- |)$/;
/** A text in this style goes on into the empty lines after it. */
const KEEPS_LINE_ENDS = /[|>]\d?\+/;

/**
 * Folds away the relations, mappings and source tables that are the same `after` as `before`. They
 * keep their layout, and parsing and printing with comments takes seconds for a thousand tables.
 * The text has LF and no anchors.
 */
export function foldUnchanged(yaml: string, before: SpecFile, after: SpecFile): Folded {
  const mark = `folded-${crypto.randomUUID()}-`;
  const hidden: string[] = [];

  function fold(item: string): string {
    if (KEEPS_LINE_ENDS.test(item)) return item;
    const lines = item.split('\n');
    const rest = lines.splice(1 + lines.findLastIndex((line) => !BETWEEN_ITEMS.test(line)));
    return [mark + (hidden.push(lines.join('\n')) - 1), ...rest].join('\n');
  }

  let folded = yaml;
  for (const name of LONG_LISTS) {
    const had = (before[name] ?? []).map((item) => JSON.stringify(item));
    const staying = new Set<string | undefined>(after[name]?.map((item) => JSON.stringify(item)));
    const section = new RegExp(`(?<=\\n)${name}:.*?(?=\\n[^ #\\n]|$)`, 's');
    folded = folded.replace(section, (list) => {
      const [head, ...items] = list.split(ITEM_START);
      if (items.length !== had.length) return list;
      return head + items.map((item, at) => (staying.has(had[at]) ? fold(item) : item)).join('');
    });
  }
  // A comment below a mark may be printed behind it, where it would become part of the item.
  const marks = new RegExp(`${mark}(\\d+)( #.*)?`, 'g');
  const itemOf = (_: string, at: string, comment?: string): string =>
    `${hidden[Number(at)]}${comment ? `\n ${comment}` : ''}`;
  return {
    yaml: folded,
    unfold: (printed) => printed.replace(marks, itemOf),
  };
}
