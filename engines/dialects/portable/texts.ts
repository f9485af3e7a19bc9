import { INTEGER, TEXT } from '../../../spec/target/field-type.ts';
import type { Template, Templates } from '../dialect.ts';
import { onlyIf, printCase } from '../layout.ts';
import { type Basics, call, constantOf } from './basics.ts';

/** A place or a length below 1 gives nothing. */
export function ifPositive(counts: readonly string[], result: string): string {
  const unknown = counts.filter((count) => !((constantOf(count) ?? 0) > 0));
  return unknown.length > 0 ? onlyIf(unknown.map((n) => `${n} > 0`).join(' and '), result) : result;
}

type TextOperation =
  | ('||' | 'upper' | 'lower' | 'length' | 'trim' | 'trimmed' | 'unless blank' | 'as text')
  | ('by bytes' | 'left' | 'right' | 'substring' | 'split_part' | 'replace' | 'concat' | 'position')
  | ('lpad' | 'rpad' | 'regexp_like' | 'regexp_extract' | 'regexp_replace' | 'md5');

/** Empty text is no value, as in the source. */
export function textTemplates(basics: Basics): Pick<Templates, TextOperation> {
  const { orNull, length, trim } = basics;
  const count = (n: string): string => (constantOf(n) ? n : basics.cast(n, INTEGER));
  const part = (text: string, start: string, size: string): string =>
    basics.substring(text, count(start), count(size));
  // Databases cut text that is longer already.
  const pad =
    (name: string): Template =>
    (text, size, filler) =>
      printCase([[`${length(text)} < ${size}`, `${name}(${text}, ${size}, ${filler})`]], text);
  return {
    '||': basics.join,
    upper: call('upper'),
    lower: call('lower'),
    length,
    trim: (text) => orNull(trim(text)),
    trimmed: (text) => orNull(trim(text)),
    'unless blank': (text) => onlyIf(`${length(trim(text))} > 0`, text),
    'as text': (value) => basics.cast(value, TEXT),
    'by bytes': (text) => text,
    left: (text, size) => ifPositive([size], part(text, '1', size)),
    right: (text, size) => {
      const end = part(text, `${length(text)} - ${size} + 1`, size);
      return ifPositive([size], printCase([[`${size} >= ${length(text)}`, text]], end));
    },
    substring: (text, start, size) =>
      ifPositive([start, size], onlyIf(`${start} <= ${length(text)}`, part(text, start, size))),
    split_part: (text, separator, place) =>
      ifPositive([place], orNull(`split_part(${text}, ${separator}, ${count(place)})`)),
    replace: (...args) => orNull(call('replace')(...args)),
    concat: (...texts) => orNull(basics.concat(...texts)),
    position: basics.position,
    lpad: pad('lpad'),
    rpad: pad('rpad'),
    regexp_like: basics.matches,
    regexp_extract: (text, pattern, group) => basics.extract(text, pattern, Number(group)),
    regexp_replace: (text, pattern, by) => orNull(basics.replaceAll(text, pattern, by)),
    md5: call('md5'),
  };
}
