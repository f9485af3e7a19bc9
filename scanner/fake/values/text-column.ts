import { DAY_MS } from '../../../spec/profile/axis.ts';
import { nameWords } from '../../../spec/profile/name-words.ts';
import { weighted } from '../chance.ts';
import { type Column, choosing, longest, type Model } from '../column.ts';
import { drawListed, listedValues } from './listed.ts';
import { fromPool } from './pool.ts';
import { shapeFiller, shapesOf } from './shapes.ts';

const WORDS_IN_TEXT = 12;
const TIME_WORD = /(time|zeit|tijd)$|\b(time|tm|heure|hora|ora|klo)\b/;

/** Where the report lists values, no others are made up: a code that does not exist tests nothing. */
export function textColumn(model: Model): Column {
  const listed = listedValues(model.field);
  if (listed.length === 0) {
    const hasWords = model.field.listedAs === 'words' && model.field.values.length > 0;
    if (hasWords) return wordsColumn(model);
    return isTimeOfDay(model) ? clockColumn(model) : shapedColumn(model);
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

/** A report has no type for a time of day, and seldom lists one. Its name and length tell. */
function isTimeOfDay({ field }: Model): boolean {
  const { name, maxLength, disclosure } = field;
  const isAsLong = maxLength === 5 || maxLength === 8;
  return isAsLong && disclosure?.decision !== 'withheld' && TIME_WORD.test(nameWords(name));
}

function clockColumn(model: Model): Column {
  const chance = model.chances('time');
  const cell: Column['cell'] = (row) =>
    new Date(chance(row) * DAY_MS).toISOString().slice(11, 11 + (model.field.maxLength ?? 0));
  return asText([cell(0)], { cell });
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
