import type { Group } from '../group-by.ts';
import type { Notes } from './spec.ts';

/** The texts as paragraphs, each once. */
export function joinTexts(texts: readonly string[]): string {
  return [...new Set(texts)].filter((text) => text !== '').join('\n\n');
}

/** The notes of things that become one. It is complete only if all of them were. */
export function mergeNotes(all: readonly Notes[]): Notes {
  return {
    logic: joinTexts(all.map((notes) => notes.logic)),
    comment: joinTexts(all.map((notes) => notes.comment)),
    completed: all.every((notes) => notes.completed),
  };
}

/** The first of the items that become one, with the descriptions and comments of all. */
export function mergeDescribed<Item extends { description: string; comment: string }>(
  same: Group<Item>,
): Item {
  return {
    ...same[0],
    description: joinTexts(same.map((item) => item.description)),
    comment: joinTexts(same.map((item) => item.comment)),
  };
}
