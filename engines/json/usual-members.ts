import { escapeRegExp } from 'es-toolkit/string';
import { ownCopy } from '../own-copy.ts';
import { textOfWord, WORD } from './words.ts';

/** A key that has had a scalar. */
interface Member {
  readonly key: string;
  times: number;
  /** The one that last came straight after it. */
  next?: Member;
  run?: Run;
}

/** Matches as many of these members as come next, which may be none. */
interface Run {
  readonly keys: readonly string[];
  readonly pattern: RegExp;
}

interface ScalarVisitor {
  scalar(text: string | null, key: string, length: number): void;
}

const TIMES_TO_BE_USUAL = 100;
const SHORTEST_RUN = 3;
const LONGEST_RUN = 40;
// Keys may be data, and so without end.
const MOST_MEMBERS = 20_000;
const MOST_RUNS = 500;
const LONGEST_KEY = 200;

const SPACE = '[ \\t\\r\\n]*';
/** A string with an escape is left to the parser. */
const SCALAR = `(?:"([^"\\\\\\n]*)"|(${WORD}))`;

/**
 * Records mostly have the same keys in the same order. A regular expression made for those reads
 * them several times as fast as the parser, which goes on wherever the expression stops.
 */
export class UsualMembers {
  readonly #members = new Map<string, Member>();
  #last: Member | undefined;
  #runs = 0;

  /** At each bracket. */
  endRun(): void {
    this.#last = undefined;
  }

  /** Visits the usual members after that of `key`, which ends at `at`. Returns their text. */
  readAfter(key: string, text: string, at: number, visitor: ScalarVisitor): string {
    const run = this.#meet(key)?.run;
    if (!run) return '';
    this.endRun();
    const { keys, pattern } = run;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) return '';
    for (const [index, each] of keys.entries()) {
      const string = match[2 * index + 1];
      const word = match[2 * index + 2];
      if (string !== undefined) visitor.scalar(string, each, string.length + 2);
      else if (word !== undefined) visitor.scalar(textOfWord(word), each, word.length);
    }
    return match[0];
  }

  #meet(key: string): Member | undefined {
    const member = this.#members.get(key) ?? this.#add(key);
    if (this.#last) this.#last.next = member;
    this.#last = member;
    if (member && ++member.times === TIMES_TO_BE_USUAL && this.#runs < MOST_RUNS) {
      member.run = runAfter(member);
      if (member.run) this.#runs++;
    }
    return member;
  }

  #add(key: string): Member | undefined {
    if (this.#members.size >= MOST_MEMBERS || key.length > LONGEST_KEY) return undefined;
    const member = { key: ownCopy(key), times: 0, next: undefined, run: undefined };
    this.#members.set(member.key, member);
    return member;
  }
}

function runAfter(first: Member): Run | undefined {
  const keys: string[] = [];
  for (let it = first.next; it && keys.length < LONGEST_RUN; it = it.next) {
    if (it === first || keys.includes(it.key)) break;
    keys.push(it.key);
  }
  if (keys.length < SHORTEST_RUN) return undefined;
  const members = keys.map((key) =>
    ['', ',', escapeRegExp(JSON.stringify(key)), ':', SCALAR].join(SPACE),
  );
  return { keys, pattern: new RegExp(members.map((it) => `(?:${it})?`).join(''), 'y') };
}
