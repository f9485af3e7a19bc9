import { sumBy } from 'es-toolkit/math';
import memoize from 'memoize';
import type { SourceTable } from '../../mapping/spec.ts';
import type { TargetModel, TargetTable } from '../../target/target-model.ts';
import { needsNoMapping } from '../../warehouse/filled-by-warren.ts';
import { parseMeanings } from '../lexicon/meanings.ts';
import { inLanguages } from '../reading/languages.ts';
import { hasAny, type Reading, readingOf, readName } from '../reading/read-name.ts';
import { readTableName, type TableReading } from '../reading/read-table-name.ts';
import type { SharedKey } from '../reading/shared-keys.ts';
import { type Cue, followsCdm, parseCues } from '../roles/slots.ts';
import { TABLE_ROLES, type TableRole } from '../roles/tables.ts';
import { matchCue } from './match-cue.ts';
import type { Scored } from './score-roles.ts';
import { similarity } from './similarity.ts';

interface TableCandidate extends Scored {
  readonly target: TargetTable;
}

interface Profile {
  readonly about: TableReading;
  readonly fields: readonly Reading[];
  /** The meanings of all its fields' names. */
  readonly all: Reading;
  readonly hasPerson: boolean;
  readonly hasDate: boolean;
}

const IN_ANY_NAME = new Set(
  parseMeanings('person record line text value order service inpatient start admission dispense'),
);
const OF_EVENTS = new Set([...IN_ANY_NAME, ...parseMeanings('visit claim site')]);

interface Ranking {
  readonly model: TargetModel;
  readonly personKey?: string;
  readonly candidates: readonly TableCandidate[];
}

// The workbench asks again after each new arrow, which changes none of this for other tables.
const rankings = new WeakMap<SourceTable, Ranking>();

/** Every table of the model, the likeliest first. */
export function rankTables(
  table: SourceTable,
  model: TargetModel,
  keys: readonly SharedKey[],
): readonly TableCandidate[] {
  const personKey = keys.find(({ subject }) => subject === 'person')?.name;
  const known = rankings.get(table);
  if (known?.model === model && known.personKey === personKey) return known.candidates;
  const candidates = rank(profileOf(table, personKey), model);
  rankings.set(table, { model, personKey, candidates });
  return candidates;
}

function rank(profile: Profile, model: TargetModel): TableCandidate[] {
  const candidates = model.tables
    .filter((target) => !needsNoMapping(target))
    .map((target) => {
      const name = target.name.toLowerCase();
      const role = followsCdm(target) && Object.hasOwn(TABLE_ROLES, name) && TABLE_ROLES[name];
      const scored = role ? byRole(profile, role) : byLikeness(profile, target);
      const isNamesake = profile.about.reading.words.map(({ text }) => text).join('_') === name;
      return isNamesake && scored.score < 0.85
        ? { target, score: 0.85, reason: 'the same name' }
        : { target, ...scored };
    });
  return candidates.sort((a, b) => b.score - a.score);
}

function profileOf(table: SourceTable, personKey: string | undefined): Profile {
  const about = readTableName(table);
  const fields = table.fields.map(({ name }) => inLanguages(readName(name), about.languages));
  const all: Reading = { words: [], meanings: new Set(fields.flatMap((it) => [...it.meanings])) };
  const hasKey = table.fields.some(({ name }) => name === personKey);
  const isDated = table.fields.some(({ type }) => /date|timestamp/i.test(type));
  return {
    about,
    fields,
    all,
    hasPerson: hasKey || all.meanings.has('person') || about.subjects.includes('person'),
    hasDate: isDated || hasAny(all, ['date', 'time', 'start', 'year']),
  };
}

const cuesOf = memoize((role: TableRole) => ({
  named: parseCues(role.named),
  has: parseCues(role.has),
}));

function byRole(profile: Profile, role: TableRole): Scored {
  const cues = cuesOf(role);
  const { about, fields, all } = profile;
  // `visit_diagnoses` holds diagnoses, and `patient_visits` visits.
  const isOfEvents = !about.subjects.some(
    (it) => it === 'person' || it === 'visit' || it === 'site',
  );
  const allows = isOfEvents ? OF_EVENTS : IN_ANY_NAME;
  const byName = Math.max(...cues.named.map((cue) => matchCue(cue, about.reading, { allows })));

  const meets = (reading: Reading, { terms }: Cue): boolean =>
    terms.every((term) => hasAny(reading, term));
  const met = cues.has.filter((cue) => meets(all, cue) && fields.some((it) => meets(it, cue)));
  const byFields = sumBy(met, ({ weight }) => weight);

  const score =
    (1 - (1 - byName) * (1 - byFields)) * personFit(profile, role) * dateFit(profile, role);
  const grounds = [byName >= 0.3 && 'its name', (byFields >= 0.3 || byName < 0.3) && 'its fields'];
  return { score, reason: `by ${grounds.filter(Boolean).join(' and ')}` };
}

function personFit({ hasPerson, hasDate }: Profile, { needs }: TableRole): number {
  if (!needs) return 1;
  const isOtherKind = needs === 'no person' ? hasPerson && hasDate : !hasPerson;
  return isOtherKind ? 0.55 : 1;
}

function dateFit({ hasDate }: Profile, { needs }: TableRole): number {
  return needs === 'person and date' && !hasDate ? 0.7 : 1;
}

/** For a custom model: how alike the names are, and how much the fields' names have in common. */
function byLikeness({ about, all }: Profile, target: TargetTable): Scored {
  const other = profileOfTarget(target);
  const byName = similarity(
    { reading: about.reading, subjects: [] },
    { reading: other.about.reading, subjects: [] },
  );
  const shared = [...other.all.meanings].filter((meaning) => all.meanings.has(meaning)).length;
  const byFields = (2 * shared) / (all.meanings.size + other.all.meanings.size || 1);
  const score =
    (1 - (1 - 0.85 * byName) * (1 - 0.7 * byFields ** 2)) * (followsCdm(target) ? 0.4 : 1);
  return { score, reason: byName >= byFields ? 'names of like meaning' : 'fields of like meaning' };
}

const profileOfTarget = memoize(
  (target: TargetTable): Pick<Profile, 'about' | 'all'> => ({
    about: readTableName(target),
    all: readingOf(target.fields.flatMap(({ name }) => readName(name).words)),
  }),
  { cache: new WeakMap() },
);
