import { isBlank, recordsIn, type TextRecord } from './records.ts';

const USUAL_DELIMITERS = [',', ';', '\t', '|'];
const RECORDS_TO_WEIGH = 50;

interface Fit {
  readonly delimiter: string;
  readonly width: number;
  /** The share of the records that have that width. */
  readonly share: number;
  /** The line where the records of that width begin. */
  readonly from: number;
}

/**
 * The delimiter that makes a table of the text. Commas in a title, or decimal commas, also split
 * lines, but they do not split the header and the rows alike: so the table that begins first wins.
 */
export function chooseDelimiter(text: string, expected: string): string {
  const fits = [...new Set([expected, ...USUAL_DELIMITERS])]
    .filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => fitOf(text, delimiter))
    .filter((fit) => fit.width > 1);
  const bestShare = Math.max(...fits.map((fit) => fit.share));
  const [best] = fits
    .filter((fit) => fit.share >= bestShare / 2)
    .sort(
      (a, b) =>
        a.from - b.from ||
        b.share - a.share ||
        Number(b.delimiter === expected) - Number(a.delimiter === expected) ||
        b.width - a.width,
    );
  return best?.delimiter ?? expected;
}

/** The commonest of the numbers, and the largest of those on a tie. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

function fitOf(text: string, delimiter: string): Fit {
  const records: TextRecord[] = [];
  for (const record of recordsIn(text, delimiter)) {
    if (!isBlank(record.fields) && records.push(record) === RECORDS_TO_WEIGH) break;
  }
  const widths = records.map((record) => record.fields.length);
  const width = commonest(widths);
  const first = widths.findIndex((each, index) => each > 1 && (widths[index + 1] ?? each) > 1);
  return {
    delimiter,
    width,
    share: widths.filter((each) => each === width).length / widths.length,
    from: records[first]?.line ?? Number.MAX_SAFE_INTEGER,
  };
}

/** The delimiter that a first line such as `sep=;` names for Excel. */
export function separatorHint(text: string): string | undefined {
  return /^"?sep=(.)"?[,;\t]*(\r|\n|$)/i.exec(text)?.[1];
}
