import { Failure } from '../../spec/failure.ts';
import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS, type Limit } from '../../spec/limits/limits.ts';
import { UsualMembers } from './usual-members.ts';
import { textOfWord, WORD, WORD_END } from './words.ts';

/** Each value comes with its key, unless it is in an array or at the top. */
export interface JsonVisitor {
  open(kind: 'object' | 'array', key: string | undefined): void;
  close(): void;
  /** A number comes as it is written. `length` is that of the token, with any quotes. */
  scalar(text: string | null, key: string | undefined, length: number): void;
}

type Expected = 'value' | 'first value' | 'key' | 'first key' | 'colon' | 'comma';

const WORD_HERE = new RegExp(WORD, 'y');
const ANY_WORD_END = new RegExp(WORD_END, 'g');
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LINE_FEED = 0x0a;

/**
 * Reads any number of JSON values, in pieces. `JSON.parse` would round long numbers, and needs the
 * whole of a document in memory. This also takes Python's NaN, and gives each token's place.
 */
export class JsonParser {
  readonly #fileName: string;
  readonly #visitor: JsonVisitor;
  /** The closing bracket of each open object or array. */
  readonly #closers: string[] = [];
  readonly #usualMembers = new UsualMembers();
  #expected: Expected = 'value';
  #key: string | undefined;
  #line = 1;
  #rest = '';
  #restPlace = 0;
  /** How much of the string that `#rest` starts with is known to hold no closing quote. */
  #searched = 0;
  /**
   * Among all characters so far: where the token starts that is being read, or is next. It may lag
   * behind while the scalars of an object are visited.
   */
  place = 0;

  constructor(fileName: string, visitor: JsonVisitor) {
    this.#fileName = fileName;
    this.#visitor = visitor;
  }

  write(piece: string): void {
    // `+` would give a string of two parts, whose characters are slower to reach.
    const text = [this.#rest, piece].join('');
    let at = 0;
    while (at < text.length) {
      this.place = this.#restPlace + at;
      const next = this.#readToken(text, at);
      if (next < 0) break;
      at = next;
    }
    this.#rest = text.slice(at);
    this.#restPlace += at;
    this.place = this.#restPlace;
    this.#requireWithin(LIMITS.jsonValue, this.#rest.length);
  }

  end(): void {
    this.write(' ');
    if (this.#rest || this.#closers.length > 0) {
      this.#fail('ends within a value: the file was cut off. Copy or export it again.');
    }
  }

  /** Returns where the next token starts, or -1 if this one goes on in the next piece. */
  #readToken(text: string, at: number): number {
    const character = text.charAt(at);
    switch (character) {
      case '"':
        return this.#readString(text, at);
      case '\n':
        this.#line++;
        break;
      case ' ':
      case '\t':
      case '\r':
      // Files that were joined end to end keep their byte order marks.
      case '\ufeff':
        break;
      case '{':
      case '[':
        this.#open(character);
        break;
      case '}':
      case ']':
        this.#close(character);
        break;
      case ':':
        this.#check(this.#expected === 'colon');
        this.#expected = 'value';
        break;
      case ',':
        this.#check(this.#expected === 'comma');
        this.#expected = this.#closers.at(-1) === '}' ? 'key' : 'value';
        break;
      default:
        return this.#readWord(text, at);
    }
    return at + 1;
  }

  #readString(text: string, start: number): number {
    let end = start + Math.max(1, this.#searched);
    let mayHaveEscapes = this.#searched > 0;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === QUOTE) break;
      if (code === LINE_FEED) this.#failSyntax();
      if (code === BACKSLASH) {
        mayHaveEscapes = true;
        end++;
      }
    }
    this.#searched = end >= text.length ? end - start : 0;
    if (end >= text.length) return -1;
    const written = text.slice(start + 1, end);
    const value =
      mayHaveEscapes && written.includes('\\') ? this.#unescape(`"${written}"`) : written;
    const isKey = this.#expected === 'key' || this.#expected === 'first key';
    if (!isKey) return this.#scalar(value, text, start, end + 1);
    this.#key = value;
    this.#expected = 'colon';
    return end + 1;
  }

  #unescape(quoted: string): string {
    try {
      return JSON.parse(quoted);
    } catch {
      return this.#failSyntax();
    }
  }

  #readWord(text: string, start: number): number {
    WORD_HERE.lastIndex = start;
    if (!WORD_HERE.test(text)) {
      ANY_WORD_END.lastIndex = start;
      return ANY_WORD_END.test(text) ? this.#failSyntax() : -1;
    }
    const word = text.slice(start, WORD_HERE.lastIndex);
    return this.#scalar(textOfWord(word), text, start, start + word.length);
  }

  /** Returns where the next token starts. */
  #scalar(value: string | null, text: string, start: number, end: number): number {
    const key = this.#startValue();
    this.#visitor.scalar(value, key, end - start);
    this.#endValue();
    if (key === undefined) return end;
    const read = this.#usualMembers.readAfter(key, text, end, this.#visitor);
    for (let at = read.indexOf('\n'); at >= 0; at = read.indexOf('\n', at + 1)) this.#line++;
    return end + read.length;
  }

  #open(bracket: '{' | '['): void {
    this.#usualMembers.endRun();
    this.#visitor.open(bracket === '{' ? 'object' : 'array', this.#startValue());
    this.#expected = bracket === '{' ? 'first key' : 'first value';
    this.#requireWithin(LIMITS.nesting, this.#closers.push(bracket === '{' ? '}' : ']'));
  }

  #close(bracket: string): void {
    this.#usualMembers.endRun();
    const mayEnd = this.#expected === 'comma' || this.#expected.startsWith('first');
    this.#check(mayEnd && this.#closers.pop() === bracket);
    this.#visitor.close();
    this.#endValue();
  }

  /** Returns the value's key. */
  #startValue(): string | undefined {
    this.#check(this.#expected === 'value' || this.#expected === 'first value');
    const key = this.#key;
    this.#key = undefined;
    return key;
  }

  #endValue(): void {
    this.#expected = this.#closers.length > 0 ? 'comma' : 'value';
  }

  #check(isValid: boolean): void {
    if (!isValid) this.#failSyntax();
  }

  #requireWithin(limit: Limit, amount: number): void {
    if (amount > limit.most)
      throw new LimitFailure(limit, `Line ${this.#line} of ${this.#fileName}`);
  }

  #failSyntax(): never {
    this.#fail(
      'is not valid JSON. Look there and just above for a missing quote or bracket, a comment ' +
        'or a comma too many, or export it again.',
    );
  }

  #fail(cause: string): never {
    throw new Failure(`Line ${this.#line} of ${this.#fileName} ${cause}`);
  }
}
