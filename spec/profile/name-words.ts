import { remembered } from '../remembered.ts';

/** `patient birth date 2` for `PatientBirth_Date2`: plain lower-case words, one space apart. */
export const nameWords = remembered((name: string): string =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
    .replace(/(\p{L})(\d)/gu, '$1 $2')
    .replaceAll('#', ' no ')
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase(),
);

/** A pattern for any of the words, which are given apart by spaces. `_` is an optional space. */
export function anyOf(...lines: string[]): string {
  return `(?:${lines.join(' ').replaceAll(' ', '|').replaceAll('_', ' ?')})`;
}

/** The name that a field gets when its file gives it none. `position` counts from 1. */
export function unnamedField(position: number): string {
  return `column_${position}`;
}

export function isUnnamed(field: string): boolean {
  return /^column_\d+$/.test(field);
}
