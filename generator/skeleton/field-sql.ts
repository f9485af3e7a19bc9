import type { Dialect } from '../../engines/dialects/dialect.ts';
import { expressionOf } from '../../spec/mapping/field-rule.ts';
import type { Literal } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import type { FieldEntry } from '../document/field-entries.ts';
import type { Feed } from '../document/mapped-tables.ts';
import { isReservedWord } from '../reserved-words.ts';

/** Quoted only where it has to be, since people edit these files. */
export function skeletonName(name: string, dialect: Dialect): string {
  return /^[a-z_]\w*$/i.test(name) && !isReservedWord(name) ? name : dialect.identifier(name);
}

/** What is selected for a target field. An expression stays as the analyst wrote it. */
export function fieldSql({ field, target }: FieldEntry, feed: Feed, dialect: Dialect): string {
  const rule = field?.rule;
  const holdsText = !target || parseFieldType(target.type).kind === 'text';
  const literal = (value: Literal): string => {
    if (value === null) return 'NULL';
    return !holdsText && /^-?\d+(\.\d+)?$/.test(value) ? value : dialect.text(value);
  };
  if (rule?.kind === 'constant') return literal(rule.value);

  const expression = expressionOf(rule)?.trim();
  const column =
    expression === undefined
      ? field?.arrows[0]?.source
      : findByName(feed.source?.fields ?? [], expression)?.name;
  const input = column === undefined ? (expression ?? 'NULL') : skeletonName(column, dialect);
  if (rule?.kind !== 'values') return input;

  const otherwise = rule.otherwise === undefined ? [] : [`ELSE ${literal(rule.otherwise)}`];
  if (rule.entries.length === 0) return literal(rule.otherwise ?? null);
  const branches = rule.entries.map(
    ({ from, to }) => `WHEN ${dialect.text(from)} THEN ${literal(to)}`,
  );
  const hasEmpty = rule.entries.some(({ from }) => from === '');
  const subject = hasEmpty ? `COALESCE(${input}, '')` : input;
  return `CASE ${[subject, ...branches, ...otherwise].join('\n        ')}\n    END`;
}
