import { shareText } from '../../../counted.ts';
import { isLiteralOf } from '../../../expression/literal.ts';
import { spellField } from '../../../expression/spelling.ts';
import { fieldNamesOf, type Typed } from '../../../expression/typed.ts';
import { fieldTypePhrase } from '../../../expression/value-type.ts';
import { nullWordIn, withoutNullWord } from '../../../profile/null-words.ts';
import type { FieldProfile, TableProfile } from '../../../profile/scan-report.ts';
import { dateFormatOf, isPlainDate } from '../../../suggest/values/date-formats.ts';
import { isNumberText, sampleOf } from '../../../suggest/values/listed-values.ts';
import type { FieldType } from '../../../target/field-type.ts';
import { isRequired } from '../../../target/target-model.ts';
import { hasSpecialMembers } from '../../../warehouse/special-members.ts';
import { type Fill, inputsOf, type ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import { fillWarning, filterFix, formatFixes, ruleFix } from '../fixes.ts';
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
      const field = fieldBehind(input, table);
      if (isOpen(field)) problems.push(...checkEmpty(resolved, fill, field));
    }
    const copied = fill.kind === 'value' && fill.value.kind === 'convert' ? fill.value : undefined;
    // A field that a step has read, such as a sum, no longer holds the texts that are listed.
    const isAsListed = copied?.value.kind === 'field' && copied.value.type === 'text';
    const source = isAsListed ? profileOf(copied.value, table) : undefined;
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
function fieldBehind(value: Typed, table: TableProfile): FieldProfile | undefined {
  const isStrict =
    value.kind === 'call' && /^(year|month|day|upper|lower|trim|left|right)$/.test(value.name);
  if (isStrict && value.args[0]) return fieldBehind(value.args[0], table);
  return value.kind === 'convert' ? fieldBehind(value.value, table) : profileOf(value, table);
}

function checkEmpty(
  { mapping, fills }: ResolvedMapping,
  fill: Fill,
  field: FieldProfile,
): Problem[] {
  const share = field.fractionEmpty;
  if (!share) return [];
  const name = spellField(field.name);
  const message = `It is required, but ${field.name} is empty in ${shareText(share)} of the rows. ${REJECTED}`;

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

type Conversion = Typed & { kind: 'convert' };

function checkConversion(
  resolved: ResolvedMapping,
  fill: Fill,
  conversion: Conversion,
  field: FieldProfile,
): Problem[] {
  const { mapping } = resolved;
  const { to, format, isLenient, value } = conversion;
  if (to.kind === 'text') return to.length ? checkLength(mapping.id, fill, field, to.length) : [];

  // A date that goes into a number has its own warning, which needs no profile.
  const isDateAsNumber =
    value.kind === 'field' && value.holds.startsWith('date') && !to.kind.startsWith('date');
  const held = isLenient || isDateAsNumber ? undefined : unfitContent(field, to, format);
  if (!held) return [];
  const message = `${field.name} holds ${held}, and this field ${fieldTypePhrase(to)}. ${REJECTED}`;
  return [
    fillWarning(mapping.id, fill, message, conversionFixes(resolved, fill, conversion, field)),
  ];
}

function checkLength(mapping: string, fill: Fill, field: FieldProfile, most: number): Problem[] {
  if ((field.maxLength ?? 0) <= most) return [];
  const message = `${field.name} has up to ${field.maxLength} characters, and this field holds ${most}. ${REJECTED}`;
  const expression = `left(${spellField(field.name)}, ${most})`;
  const fixes = ruleFix(mapping, fill, `Keep the first ${most}`, {
    kind: 'expression',
    expression,
  });
  return [fillWarning(mapping, fill, message, fixes)];
}

/** What the field holds that the type cannot, in words. */
function unfitContent(field: FieldProfile, to: FieldType, format?: string): string | undefined {
  if (format) {
    const word = nullWordIn(field);
    return word && quoted([word]);
  }
  const unfit = sampleOf(field).filter((text) => !fits(text, to));
  if (unfit.length > 0) return quoted(unfit);
  // Ids are withheld, so only their shapes show that they have letters.
  const isWhole = to.kind === 'integer' || to.kind === 'bigint';
  const lettered = isWhole && field.disclosure?.shapes.find((shape) => /[a-z]/i.test(shape));
  if (lettered) return `text written as ${lettered}`;
  return isTooLarge(field, to) ? `numbers of ${field.maxLength} digits` : undefined;
}

function isTooLarge({ type, maxLength = 0 }: FieldProfile, to: FieldType): boolean {
  return to.kind === 'integer' && type === 'INT' && maxLength > '-2147483648'.length;
}

function conversionFixes(
  { mapping, id }: ResolvedMapping,
  fill: Fill,
  { to, type, format: known }: Conversion,
  field: FieldProfile,
): Fix[] {
  const name = spellField(field.name);
  if (fill.field === id?.field && !fill.written.rule) {
    const changes = [{ kind: 'key', mapping: mapping.id, key: [name] } as const];
    return [{ label: 'Number the ids from it', changes }];
  }
  const format = to.kind.startsWith('date') && !known ? dateFormatOf(sampleOf(field)) : undefined;
  if (format && !mapping.steps?.length) {
    return formatFixes({ table: mapping.from, field: field.name }, format);
  }
  if (isRequired(fill.field) || isTooLarge(field, to)) return [];
  const word = known && nullWordIn(field);
  const expression = word ? withoutNullWord(name, word) : `try_cast(${name} as ${type})`;
  return ruleFix(mapping.id, fill, 'Leave it empty there', { kind: 'expression', expression });
}

/** In doubt it fits: the load reads more spellings than a spec's literals have. */
function fits(text: string, type: FieldType): boolean {
  if (type.kind === 'date' || type.kind === 'datetime') return isPlainDate(text);
  if (type.kind === 'boolean' || type.kind === 'time') return true;
  if (type.kind === 'float' || type.kind === 'decimal') {
    return isNumberText(text) && !text.includes(',');
  }
  return isLiteralOf(text.replace(/^\+|\.0*$/g, ''), type) || /^[\d.]+e\+?\d+$/i.test(text);
}
