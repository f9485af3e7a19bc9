import { isLiteralOf } from '../../../expression/literal.ts';
import { spellField } from '../../../expression/spelling.ts';
import { fieldNamesOf, type Typed } from '../../../expression/typed.ts';
import { fieldTypePhrase } from '../../../expression/value-type.ts';
import type { FieldProfile, TableProfile } from '../../../profile/scan-report.ts';
import { dateFormatOf, isPlainDate } from '../../../suggest/values/date-formats.ts';
import { isNumberText, sampleOf } from '../../../suggest/values/listed-values.ts';
import type { FieldType } from '../../../target/field-type.ts';
import { isRequired } from '../../../target/target-model.ts';
import { hasSpecialMembers } from '../../../warehouse/special-members.ts';
import { type Fill, inputsOf, type ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import { fillWarning, filterFix, ruleFix } from '../fixes.ts';
import type { Fix, Problem } from '../problem.ts';
import { profileOf, quoted } from './listed-field.ts';
import { conditionsOf } from './value-filters.ts';

const REJECTED = 'Such rows are rejected.';

/** What the profile shows of rows that the fields' rules would reject. */
export function checkFit(resolved: ResolvedMapping, table: TableProfile): Problem[] {
  // A filter on a field may well be what keeps such rows out.
  const guarded = conditionsOf(resolved).flatMap(fieldNamesOf);
  const isOpen = (field: FieldProfile | undefined): field is FieldProfile =>
    field !== undefined && !guarded.includes(field.name);
  const problems: Problem[] = [];
  for (const fill of resolved.fills) {
    for (const input of needsValue(fill) ? inputsOf(fill) : []) {
      const field = passedOn(input, table);
      if (isOpen(field)) problems.push(...checkEmpty(resolved, fill, field));
    }
    const copied = fill.kind === 'value' && fill.value.kind === 'convert' ? fill.value : undefined;
    const source = copied?.value.kind === 'field' ? profileOf(copied.value, table) : undefined;
    if (copied && isOpen(source)) problems.push(...checkConversion(resolved, fill, copied, source));
  }
  return problems;
}

function needsValue(fill: Fill): boolean {
  const { rule } = fill.written;
  if (!isRequired(fill.field) || rule?.kind === 'concept') return false;
  if (fill.kind === 'reference' && hasSpecialMembers(fill.table)) return false;
  if (rule?.kind === 'reference') return (rule.missing ?? 'reject') === 'reject';
  if (rule?.kind !== 'values') return true;
  return rule.otherwise === undefined && !rule.entries.some(({ from }) => from === '');
}

/** The field whose emptiness the value shares. */
function passedOn(value: Typed, table: TableProfile): FieldProfile | undefined {
  const isStrict =
    value.kind === 'call' && /^(year|month|day|upper|lower|trim|left|right)$/.test(value.name);
  if (isStrict && value.args[0]) return passedOn(value.args[0], table);
  return value.kind === 'convert' ? passedOn(value.value, table) : profileOf(value, table);
}

function checkEmpty(
  { mapping, fills }: ResolvedMapping,
  fill: Fill,
  field: FieldProfile,
): Problem[] {
  const share = field.fractionEmpty;
  if (!share) return [];
  const name = spellField(field.name);
  const rows = share < 0.01 ? 'under 1%' : `${Math.round(100 * share)}%`;
  const message = `It is required, but ${field.name} is empty in ${rows} of the rows. ${REJECTED}`;

  const start = fills.find(
    (other) => other !== fill && other.field.name === fill.field.name.replace('end_', 'start_'),
  );
  const [arrow, second] = start && !start.written.rule ? start.written.arrows : [];
  const expression =
    arrow && !second && !fill.written.rule && `coalesce(${name}, ${spellField(arrow.source)})`;
  const fixes = [
    ...(expression
      ? ruleFix(mapping.id, fill, 'End them where they start', { kind: 'expression', expression })
      : []),
    ...filterFix(mapping, 'Filter them out', `${name} is not null`),
  ];
  return [fillWarning(mapping.id, fill, message, fixes)];
}

function checkConversion(
  { mapping, id }: ResolvedMapping,
  fill: Fill,
  { to, format, isLenient, value }: Typed & { kind: 'convert' },
  field: FieldProfile,
): Problem[] {
  const name = spellField(field.name);
  const rewrite = (label: string, expression: string): Fix[] =>
    ruleFix(mapping.id, fill, label, { kind: 'expression', expression });
  if (to.kind === 'text') {
    if (!to.length || (field.maxLength ?? 0) <= to.length) return [];
    const message = `${field.name} has up to ${field.maxLength} characters, and this field holds ${to.length}. ${REJECTED}`;
    return [
      fillWarning(
        mapping.id,
        fill,
        message,
        rewrite(`Keep the first ${to.length}`, `left(${name}, ${to.length})`),
      ),
    ];
  }

  // A date that goes into a number has its own warning, which needs no profile.
  const isDateAsNumber =
    value.kind === 'field' && value.holds.startsWith('date') && !to.kind.startsWith('date');
  if (isLenient || format || isDateAsNumber) return [];
  const values = sampleOf(field);
  const unfit = values.filter((text) => !fits(text, to));
  const isTooLarge = to.kind === 'integer' && field.type === 'INT' && (field.maxLength ?? 0) > 11;
  // Ids are withheld, so only their shapes show that they have letters.
  const isWhole = to.kind === 'integer' || to.kind === 'bigint';
  const lettered = isWhole && field.disclosure?.shapes.find((shape) => /[a-z]/i.test(shape));
  if (unfit.length === 0 && !isTooLarge && !lettered) return [];

  const unlisted = lettered
    ? `text written as ${lettered}`
    : `numbers of ${field.maxLength} digits`;
  const held = unfit.length > 0 ? quoted(unfit) : unlisted;
  const message = `${field.name} holds ${held}, and this field ${fieldTypePhrase(to)}. ${REJECTED}`;
  if (fill.field === id?.field && !fill.written.rule) {
    const changes = [{ kind: 'key', mapping: mapping.id, key: [name] } as const];
    return [fillWarning(mapping.id, fill, message, [{ label: 'Number the ids from it', changes }])];
  }
  const found = to.kind.startsWith('date') ? dateFormatOf(values) : undefined;
  if (found && !mapping.steps?.length) {
    const fixes = found.split(' or ').map(
      (each): Fix => ({
        label: `Read it as ${each}`,
        changes: [{ kind: 'format', table: mapping.from, field: field.name, format: each }],
      }),
    );
    return [fillWarning(mapping.id, fill, message, fixes)];
  }
  const type = fill.kind === 'value' ? fill.value.type : 'text';
  const canBeEmpty = !isRequired(fill.field) && !isTooLarge;
  return [
    fillWarning(
      mapping.id,
      fill,
      message,
      canBeEmpty ? rewrite('Leave it empty there', `try_cast(${name} as ${type})`) : [],
    ),
  ];
}

/** In doubt it fits: the load reads more spellings than a spec's literals have. */
function fits(text: string, type: FieldType): boolean {
  if (type.kind === 'date' || type.kind === 'datetime') return isPlainDate(text);
  if (type.kind === 'boolean' || type.kind === 'time') return true;
  if (type.kind === 'float' || type.kind === 'decimal')
    return isNumberText(text) && !text.includes(',');
  return isLiteralOf(text.replace(/^\+|\.0*$/g, ''), type) || /^[\d.]+e\+?\d+$/i.test(text);
}
