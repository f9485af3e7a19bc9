import { filledDistinct } from '../../../spec/relationships/key-facts.ts';
import { weighted } from '../chance.ts';
import { type Column, longest, type Model } from '../column.ts';
import { drawListed, listedValues } from './listed.ts';
import { shapeFiller, shapesOf } from './shapes.ts';

const MOST_REMEMBERED = 50_000;
const WORDS_IN_TEXT = 12;

/** Where the report lists values, no others are made up: a code that does not exist tests nothing. */
export function textColumn(model: Model): Column {
  const listed = listedValues(model.field);
  if (listed.length === 0) {
    const hasWords = model.field.listedAs === 'words' && model.field.values.length > 0;
    return hasWords ? wordsColumn(model) : shapedColumn(model);
  }
  const texts = listed.map(({ value }) => value);
  const draw = drawListed(model, listed, false);
  return asText(texts, (row) => texts[draw(row)] ?? '');
}

/** `samples` are as long as any cell, and have all its signs. */
export function asText(samples: readonly string[], cell: Column['cell']): Column {
  return { kind: 'text', length: longest(samples), scale: 0, signs: samples.join(''), cell };
}

/** For texts that are slow to make and often asked for. */
export function remembering(count: number, make: Column['cell']): Column['cell'] {
  if (count > MOST_REMEMBERED) return make;
  const made: (string | undefined)[] = [];
  return (index) => {
    if (made.length === 0) made.length = count;
    made[index] ??= make(index);
    return made[index];
  };
}

/** About as many different values as the real field has. */
function shapedColumn(model: Model): Column {
  const { field, rows, chances } = model;
  const shapes = shapesOf(model);
  const fillers = shapes.map((shape) => shapeFiller(shape, chances('shape')));
  const pick = weighted(shapes.map((_, at) => 2 ** -at));
  const [whichShape, whichValue] = [chances('which shape'), chances('which value')];
  const make: Column['cell'] = (index) => fillers[pick(whichShape(index))]?.(index) ?? '';
  const distinct = Math.ceil(filledDistinct(field) || rows);
  if (distinct >= rows) return asText(shapes, make);
  const value = remembering(distinct, make);
  return asText(shapes, (row) => value(Math.floor(whichValue(row) * distinct)));
}

function wordsColumn(model: Model): Column {
  const { values, maxLength } = model.field;
  const words = values.map(({ value }) => value);
  const draw = drawListed(model, values, false);
  const length = Math.max(longest(words), maxLength ?? 0);
  const cell: Column['cell'] = (row) => {
    let text = words[draw(row * WORDS_IN_TEXT)] ?? '';
    for (let at = 1; at < WORDS_IN_TEXT; at++) {
      const word = words[draw(row * WORDS_IN_TEXT + at)] ?? '';
      if (text.length + word.length < length) text += ` ${word}`;
    }
    return text;
  };
  return { ...asText([...words, ' '], cell), length };
}
