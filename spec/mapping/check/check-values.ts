import { nodesOf, type Typed } from '../../expression/typed.ts';
import type { FieldProfile, TableProfile } from '../../profile/scan-report.ts';
import { findByName, sameName } from '../find-by-name.ts';
import type { Place } from '../place.ts';
import { type Fill, inputsOf, type ResolvedMapping } from '../resolve/resolved-mapping.ts';
import type { Problem } from './problem.ts';

const MOST_VALUES_SHOWN = 5;
const EQUALITIES = ['=', '<>', 'in', 'not in'];

/** Compares the values that a mapping names with those that the report lists for its table. */
export function checkValues(resolved: ResolvedMapping, table: TableProfile): Problem[] {
  const mapping = resolved.mapping.id;
  const warn = (place: Place, messages: readonly string[]): Problem[] =>
    messages.map((message) => ({ severity: 'warning', message, place }));
  return [
    ...warn(
      { kind: 'mapping', mapping },
      resolved.where ? inComparisons(resolved.where, table) : [],
    ),
    ...resolved.fills.flatMap((fill) =>
      warn({ kind: 'field', mapping, target: fill.written.target }, [
        ...inputsOf(fill).flatMap((input) => inComparisons(input, table)),
        ...inValueMap(fill, table),
      ]),
    ),
  ];
}

function profileOf(value: Typed | undefined, table: TableProfile): FieldProfile | undefined {
  const field = value?.kind === 'field' ? findByName(table.fields, value.name) : undefined;
  return field?.listedAs === 'values' && field.values.length > 0 ? field : undefined;
}

function inComparisons(expression: Typed, table: TableProfile): string[] {
  return nodesOf(expression).flatMap((node) => {
    if (node.kind !== 'call' || !EQUALITIES.includes(node.name)) return [];
    const field = profileOf(node.args[0], table);
    const literals = node.args.flatMap((arg) => (arg.kind === 'literal' && arg.value) || []);
    return field ? neverSeen(literals, field) : [];
  });
}

function inValueMap(fill: Fill, table: TableProfile): string[] {
  const field = fill.kind === 'values' ? profileOf(fill.input, table) : undefined;
  if (fill.kind !== 'values' || !field) return [];
  const entries = new Set(fill.entries.map(({ from }) => from.trim()));
  const left = [...listedIn(field)].filter((value) => value !== '' && !entries.has(value));
  const fate =
    fill.otherwise === undefined
      ? 'Such rows are rejected. Add entries, or an "else".'
      : 'Such rows get its "else" value.';
  const uncovered = `The value map lacks ${quoted(left)}, which ${field.name} holds. ${fate}`;
  return [...(left.length > 0 ? [uncovered] : []), ...neverSeen([...entries], field)];
}

/** Where the list is cut short, only another spelling of a listed value is suspect. */
function neverSeen(literals: readonly string[], field: FieldProfile): string[] {
  const listed = listedIn(field);
  const unseen = literals.filter(
    (literal) =>
      literal !== '' &&
      !listed.has(literal.trim()) &&
      (!field.truncated || [...listed].some((value) => sameName(value, literal))),
  );
  if (unseen.length === 0) return [];
  return [
    `The report lists no ${quoted(unseen)} in ${field.name}. Check spelling and letter case.`,
  ];
}

function listedIn(field: FieldProfile): Set<string> {
  return new Set(field.values.map(({ value }) => value.trim()));
}

function quoted(values: readonly string[]): string {
  const shown = values.slice(0, MOST_VALUES_SHOWN).map((value) => `"${value}"`);
  const more = values.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
