import {
  type CharacterRange,
  type PatternPart,
  parsePattern,
} from '../../spec/expression/formats/pattern.ts';
import { parseReplacement } from '../../spec/expression/formats/replacement.ts';

/** Where engines of regular expressions differ. */
interface PatternStyle {
  /** The very end of the text. In many, `$` also matches before a last line break. */
  readonly end: string;
  /** Otherwise every group is numbered. */
  readonly hasPlainGroups: boolean;
  /** Otherwise a backslash within brackets is an ordinary character. */
  readonly escapesInSets: boolean;
  /** How a replacement names a group. */
  readonly groupMark: '\\' | '$';
}

export const PERL_STYLE: PatternStyle = {
  end: '\\z',
  hasPlainGroups: true,
  escapesInSets: true,
  groupMark: '\\',
};

export const POSIX_STYLE: PatternStyle = { ...PERL_STYLE, end: '$', hasPlainGroups: false };

/** A pattern of the portable subset, spelled so that no engine's own defaults matter. */
export function printPattern(pattern: string, style: PatternStyle): string {
  return parsePattern(pattern)
    .map((part) => printPart(part, style))
    .join('');
}

/** For an engine that gives only a pattern's first group: it has no other. With 0, it has none. */
export function printWithOneGroup(pattern: string, group: number): string {
  let number = 0;
  const parts = parsePattern(pattern).map((part) =>
    part.kind === 'group' ? { ...part, isNumbered: part.isNumbered && ++number === group } : part,
  );
  return parts.map((part) => printPart(part, PERL_STYLE)).join('');
}

/** The number that the engine gives to one of the pattern's groups. */
export function groupNumber(pattern: string, group: number, style: PatternStyle): number {
  if (style.hasPlainGroups || group === 0) return group;
  const groups = parsePattern(pattern).filter((part) => part.kind === 'group');
  const numbers = groups.flatMap(({ isNumbered }, index) => (isNumbered ? index + 1 : []));
  return numbers[group - 1] ?? group;
}

export function printReplacement(pattern: string, text: string, style: PatternStyle): string {
  const special = style.groupMark === '$' ? /[\\$]/g : /\\/g;
  const parts = parseReplacement(text).map((part) =>
    typeof part === 'number'
      ? style.groupMark + groupNumber(pattern, part, style)
      : part.replace(special, '\\$&'),
  );
  return parts.join('');
}

function printPart(part: PatternPart, style: PatternStyle): string {
  switch (part.kind) {
    case 'character':
      // Brackets spare a backslash, which most literals would have to double.
      return part.character.replace(/[.*+?(){}|$]/, '[$&]').replace(/^[\\^[\]]$/, '\\$&');
    case 'set': {
      const ranges = printRanges(part.ranges, style);
      if (part.isNegated) return `[^${ranges}]`;
      return { '^': '\\^', '^-': '[-^]' }[ranges] ?? `[${ranges}]`;
    }
    case 'group':
      return part.isNumbered || !style.hasPlainGroups ? '(' : '(?:';
    case 'mark':
      return part.mark === '$' ? style.end : part.mark;
  }
}

function printRanges(ranges: readonly CharacterRange[], { escapesInSets }: PatternStyle): string {
  const one = (character: string): string =>
    escapesInSets ? character.replace(/[\\^[\]&-]/, '\\$&') : character;
  const print = ([low, high]: CharacterRange): string => {
    if (low !== high) return `${one(low)}-${one(high)}`;
    return low === '-' ? low : one(low);
  };
  // In these places, and only there, each of them stands for itself without a backslash.
  const place = ([low]: CharacterRange): number => (low === ']' ? -1 : '[^-'.indexOf(low) + 1);
  const distinct = new Map(ranges.map((range) => [range.join(''), range]));
  return [...distinct.values()]
    .sort((a, b) => place(a) - place(b))
    .map(print)
    .join('');
}
