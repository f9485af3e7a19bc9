import { weighted } from '../chance.ts';
import { type Column, choosing, longest, type Model } from '../column.ts';
import { drawListed, listedValues } from './listed.ts';
import { fromPool } from './pool.ts';
import { shapeFiller, shapesOf } from './shapes.ts';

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
  return asText(texts, choosing({ count: texts.length, text: (at) => texts[at] ?? '', at: draw }));
}

/** `samples` are as long as any cell. */
export function asText(samples: readonly string[], cells: Pick<Column, 'cell' | 'choice'>): Column {
  return { kind: 'text', length: longest(samples), scale: 0, ...cells };
}

function shapedColumn(model: Model): Column {
  const { chances } = model;
  const shapes = shapesOf(model);
  const fillers = shapes.map((shape) => shapeFiller(shape, chances('shape')));
  const pick = weighted(shapes.map((_, at) => 2 ** -at));
  const whichShape = chances('which shape');
  const make: Column['cell'] = (index) => fillers[pick(whichShape(index))]?.(index) ?? '';
  return asText(shapes, fromPool(model, make));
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
  return { ...asText(words, { cell }), length };
}
