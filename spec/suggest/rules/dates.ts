import { spellField } from '../../expression/spelling.ts';
import type { SpecChange } from '../../mapping/edits/spec-change.ts';
import { nullWordIn, withoutNullWord } from '../../profile/null-words.ts';
import { parseFieldType } from '../../target/field-type.ts';
import type { Candidate } from '../ranking/rank-fields.ts';
import { clearCandidate, type RankedMapping } from '../ranking/rank-mapping.ts';
import { hasAny } from '../reading/read-name.ts';
import type { Column } from '../reading/source-column.ts';
import { END, PERIOD_END, PERIOD_START, START } from '../roles/dates.ts';
import { dateFormatOf } from '../values/date-formats.ts';
import { sampleOf } from '../values/listed-values.ts';
import { computed, copy, type Proposal, prose } from './proposal.ts';

const PARTS = ['year', 'month', 'day'] as const;
const BARE_DATE = /^(start|begin|stop|end|born|died)$/i;
const YEAR_DIGITS = 4;
const DATE_DIGITS = 8;
const DATETIME_LENGTH = '2020-12-31 23:59'.length;

export function proposeDate(ranked: RankedMapping, candidate: Candidate): Proposal {
  const proposal = proposeValue(ranked, candidate);
  const changes = formatChanges(ranked, candidate.column);
  const [change] = changes;
  if (change?.kind !== 'format') return proposal;
  return { ...proposal, summary: `${proposal.summary}, read as ${change.format}`, changes };
}

function formatChanges({ mapping }: RankedMapping, { field, profile }: Column): SpecChange[] {
  const format = field.format ? undefined : dateFormatOf(sampleOf(profile));
  const origin = field.origin ?? { table: mapping.from, field: field.name };
  return format ? [{ kind: 'format', ...origin, format }] : [];
}

function proposeValue(ranked: RankedMapping, { column, slot }: Candidate): Proposal {
  const name = spellDate(column);
  const part = PARTS.find((each) => slot.field.name.toLowerCase() === `${each}_of_birth`);
  if (part) return proposeBirthPart(part, column);
  if (!holdsDates(column)) return prose(`Make a date of ${column.field.name}.`);

  const { kind } = parseFieldType(slot.field.type);
  if (slot.form === 'time') return computed(`cast(${name} as time)`, false);
  // Midnight would claim a time of day that nobody recorded.
  const isLong = column.stores === 'unknown' && (column.profile?.maxLength ?? 0) >= DATETIME_LENGTH;
  const addsTime =
    kind === 'datetime' && column.stores !== 'datetime' && !isLong && !slot.field.required;
  // Each visit would be a period of its own, and periods may not overlap.
  const isPeriod = slot.role === PERIOD_START || slot.role === PERIOD_END;
  const hasPeriods = ranked.about.subjects.some((it) =>
    ['enrolment', 'person', 'plan', 'payer'].includes(it),
  );
  const isSure = !addsTime && (!isPeriod || hasPeriods);

  const hasNullWord = nullWordIn(column.profile) !== undefined;
  const hasGaps = hasNullWord || column.profile?.fractionEmpty;
  const mayBeOpen = slot.role === END && slot.field.required && hasGaps;
  const start = mayBeOpen ? startColumn(ranked) : undefined;
  if (start) return computed(`coalesce(${name}, ${spellDate(start)})`, isSure);
  return hasNullWord ? computed(name, isSure) : copy(isSure);
}

/** A field of dates in an expression. A word such as `NULL` would reject its row. */
export function spellDate({ field, profile }: Column): string {
  const name = spellField(field.name);
  const word = nullWordIn(profile);
  return word ? withoutNullWord(name, word) : name;
}

function proposeBirthPart(part: (typeof PARTS)[number], column: Column): Proposal {
  const { field, reading, profile } = column;
  // A `birth_day` of unknown type may be the date or its day.
  const isInDoubt = column.stores === 'unknown' && reading.meanings.has('day');
  if (holdsDates(column)) return computed(`${part}(${spellField(field.name)})`, !isInDoubt);
  const isPart = PARTS.filter((each) => reading.meanings.has(each)).join() === part;
  // Some sources count their years from 1800.
  const isWhole = part !== 'year' || (profile?.maxLength || YEAR_DIGITS) >= YEAR_DIGITS;
  return isPart && isWhole
    ? copy(true)
    : prose(`Work out the ${part} of birth from ${field.name}.`);
}

/** Whole dates, as far as is known. A year, a time of day or a count of days is none. */
function holdsDates({ field, stores, reading, profile }: Column): boolean {
  if (stores === 'date' || stores === 'datetime') return true;
  const isTooShort = (profile?.maxLength || DATE_DIGITS) < DATE_DIGITS;
  if (sampleOf(profile).length > 0 || isTooShort || hasAny(reading, ['year', 'month'])) {
    return false;
  }
  if (stores === 'integer') return reading.meanings.has('date') && !reading.meanings.has('day');
  // `discontinued` may as well be a flag.
  return stores === 'unknown' && (reading.meanings.has('date') || BARE_DATE.test(field.name));
}

export function startColumn(ranked: RankedMapping): Column | undefined {
  return clearCandidate(ranked, ({ slot, column }) => slot.role === START && holdsDates(column))
    ?.column;
}
