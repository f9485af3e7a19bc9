import { upperFirst } from 'es-toolkit/string';
import { builtInConceptName } from '../../concepts/built-in-concepts.ts';
import { EHR, NO_CONCEPT } from '../../concepts/concept.ts';
import { holdsConcepts } from '../../concepts/concept-field.ts';
import { spellField } from '../../expression/spelling.ts';
import type { Rule, SourceTable } from '../../mapping/spec.ts';
import type { Knowledge } from '../knowledge.ts';
import { clearCandidate, type RankedMapping } from '../ranking/rank-mapping.ts';
import { readName } from '../reading/read-name.ts';
import { readTableName } from '../reading/read-table-name.ts';
import { END } from '../roles/dates.ts';
import { EVENT_CODE, PROVENANCE, VISIT_KIND } from '../roles/events.ts';
import { DEATH_DATE, ETHNICITY } from '../roles/people.ts';
import type { Slot } from '../roles/slots.ts';
import type { RuleSuggestion } from '../suggestion.ts';
import { conceptFor, VISIT_KINDS } from '../values/small-code-lists.ts';
import { spellDate, startColumn } from './dates.ts';
import { namesOtherEthnicities } from './value-maps.ts';

type Completion = Pick<RuleSuggestion, 'rule' | 'reason' | 'changes' | 'targetField'>;

const CLAIM = '32810';
/** Above this, a field may be the source that a constant would hide. */
const PLAUSIBLE = 0.45;

/** Rules for the required fields that no source field fills, and the filter that a table needs. */
export function completeMapping(
  knowledge: Knowledge,
  ranked: RankedMapping,
  unfilled: readonly Slot[],
): RuleSuggestion[] {
  const { mapping } = ranked;
  const completions = [
    ...filterOfDeaths(ranked),
    ...unfilled.flatMap((slot) => completeField(knowledge, ranked, slot) ?? []),
  ];
  const place = { mapping: mapping.id, sourceTable: mapping.from, targetTable: mapping.to };
  return completions.map((completion) => ({ ...place, ...completion, confident: true }));
}

function filterOfDeaths(ranked: RankedMapping): Completion[] {
  const { mapping, about, target } = ranked;
  const date = clearCandidate(ranked, ({ slot }) => slot.role === DEATH_DATE)?.column;
  const isOfTheLiving = target.name.toLowerCase() === 'death' && !about.subjects.includes('death');
  if (!date || !isOfTheLiving || mapping.where !== undefined) return [];
  // Death dates are withheld, so the report cannot show whether the living have a placeholder.
  const condition = `${spellDate(date)} between '1901-01-01' and '2098-12-31'`;
  const changes = [{ kind: 'filter', mapping: mapping.id, condition } as const];
  return [
    {
      rule: `where ${condition}`,
      reason: 'the living have no date, or one such as 9999-12-31',
      changes,
    },
  ];
}

function completeField(
  { spec }: Knowledge,
  ranked: RankedMapping,
  slot: Slot,
): Completion | undefined {
  const { role, field } = slot;
  const fill = (rule: Rule, text: string, reason: string): Completion => {
    const comment = `${upperFirst(reason)}.`;
    const change = {
      kind: 'fill',
      mapping: ranked.mapping.id,
      target: field.name,
      rule,
      comment,
    } as const;
    return { targetField: field.name, rule: text, reason, changes: [change] };
  };
  const constant = (value: string, reason: string): Completion =>
    fill({ kind: 'constant', value }, `${value} (${builtInConceptName(value)})`, reason);

  if (role === PROVENANCE) return constant(...provenanceOf(ranked.source, spec.source));
  const sources = ranked.candidates.flatMap(([best]) =>
    role && best?.slot.role === role && best.score > PLAUSIBLE ? best.column : [],
  );
  const hasSource = sources.length > 0;
  if (role === ETHNICITY && hasSource && sources.every(namesOtherEthnicities)) {
    return constant(NO_CONCEPT, 'no value says whether a person is Hispanic');
  }
  if (slot.form === 'source-concept') return constant(NO_CONCEPT, 'no source concept is known');
  if (hasSource || role === EVENT_CODE) return undefined;

  if (role === END) {
    const expression = endWithoutSource(ranked);
    return expression
      ? fill({ kind: 'expression', expression }, expression, 'the source has no end date')
      : undefined;
  }
  if (!holdsConcepts(field)) return undefined;
  const words = role === VISIT_KIND ? ranked.about.reading.words : [];
  const [kind] = words.flatMap(
    ({ text }) => (text.length > 3 && conceptFor(VISIT_KINDS, text)) || [],
  );
  return kind
    ? constant(kind, "by the table's name")
    : constant(NO_CONCEPT, 'no source field was found for it');
}

/** The CDM's conventions: a supply runs out on its last day, and all else ends as it starts. */
function endWithoutSource(ranked: RankedMapping): string | undefined {
  const start = startColumn(ranked);
  if (!start) return undefined;
  const date = spellField(start.field.name);
  const lasting = ranked.candidates.flatMap(([best]) =>
    best?.column.reading.meanings.has('duration') ? best : [],
  );
  if (lasting.length === 0) return date;
  const days = lasting.find(
    ({ slot, isClear, column }) =>
      isClear && slot.field.name === 'days_supply' && column.reading.meanings.has('day'),
  );
  if (!days) return undefined;
  const supply = `cast(${spellField(days.column.field.name)} as integer)`;
  return `add_days(${date}, greatest(coalesce(${supply}, 1), 1) - 1)`;
}

function provenanceOf(table: SourceTable, source: readonly SourceTable[]): [string, string] {
  const isClaimId = ({ name }: { name: string }): boolean => {
    const { meanings } = readName(name);
    return meanings.has('claim') && (meanings.has('id') || meanings.has('number'));
  };
  if (readTableName(table).meanings.has('claim') || table.fields.some(isClaimId)) {
    return [CLAIM, 'the table holds claims'];
  }
  const isClinical = ({ name }: SourceTable): boolean =>
    /allerg|vital|problem|notes?\b|immuni[sz]|consult/i.test(name);
  return source.some(isClinical)
    ? [EHR, 'the source has the tables of a health record']
    : [NO_CONCEPT, 'the kind of source is not known'];
}
