import { parsePattern } from './pattern.ts';

interface Measure {
  /** Whether it fits a stretch of no characters. Databases disagree on replacing those. */
  readonly matchesNothing: boolean;
  /** The highest product of counts within counts. DuckDB and BigQuery refuse one above 1,000. */
  readonly repeats: number;
}

/** Worked out from the parts, since running a pattern can take for ever even on no text. */
export function measurePattern(pattern: string): Measure {
  const parts = parsePattern(pattern).values();

  /** Reads up to the closing bracket. */
  function group(): Measure {
    let sequence: Measure[] = [];
    const choices = [sequence];
    for (let part = parts.next().value; part; part = parts.next().value) {
      const mark = part.kind === 'mark' ? part.mark : '';
      if (mark === ')') break;
      if (mark === '|') {
        sequence = [];
        choices.push(sequence);
      } else if (part.kind === 'group') {
        sequence.push(group());
      } else if (/^[*+?{]/.test(mark)) {
        sequence.push(...sequence.splice(-1).map((last) => repeated(last, mark)));
      } else {
        sequence.push({ matchesNothing: mark !== '', repeats: 1 });
      }
    }
    return {
      matchesNothing: choices.some((choice) => choice.every((each) => each.matchesNothing)),
      repeats: Math.max(...choices.flat().map(({ repeats }) => repeats)),
    };
  }
  return group();
}

function repeated({ matchesNothing, repeats }: Measure, mark: string): Measure {
  const [least = Number(mark === '+'), most = least] = (mark.match(/\d+/g) ?? []).map(Number);
  return { matchesNothing: matchesNothing || least === 0, repeats: repeats * Math.max(1, most) };
}
