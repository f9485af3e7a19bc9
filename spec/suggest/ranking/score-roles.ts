import type { Reading } from '../reading/read-name.ts';
import type { TableReading } from '../reading/read-table-name.ts';
import type { Column } from '../reading/source-column.ts';
import { EVENT_CODE } from '../roles/events.ts';
import { ROW_KEY } from '../roles/links.ts';
import type { Content, Role } from '../roles/role.ts';
import type { CastRole, Cue } from '../roles/slots.ts';
import { matchCue } from './match-cue.ts';

export interface Scored {
  /** From 0 to 1. */
  readonly score: number;
  readonly reason: string;
  /** It holds whatever the table's other fields score. */
  readonly isUncontested?: boolean;
}

/** How a role's prior holds up for a field with other content. Rows are the field's. */
const PRIOR_FIT: Readonly<Record<Content | 'unknown', Readonly<Record<Content, number>>>> = {
  date: { date: 1, id: 0.3, code: 0.12, number: 0.1, money: 0.02, text: 0.1 },
  id: { date: 0.04, id: 1, code: 0.5, number: 0.1, money: 0.03, text: 0.2 },
  code: { date: 0.06, id: 0.35, code: 1, number: 0.25, money: 0.05, text: 0.8 },
  number: { date: 0.15, id: 0.15, code: 0.5, number: 1, money: 0.7, text: 0.5 },
  money: { date: 0.03, id: 0.05, code: 0.15, number: 0.6, money: 1, text: 0.2 },
  text: { date: 0.04, id: 0.2, code: 0.8, number: 0.15, money: 0.03, text: 1 },
  unknown: { date: 0.4, id: 0.75, code: 1, number: 0.6, money: 0.6, text: 0.8 },
};

const DESCRIBED = 0.9;
const MANY_ROWS = 50;

/** How well one field suits one role, before the table's other fields are heard. */
export function scoreRole(column: Column, cast: CastRole, table: TableReading): Scored {
  const { role } = cast;
  const named = bestCue(cast, column.reading, table);
  const described = bestCue(cast, column.described, table);
  // A sentence has more spare words than a name, so they weigh less.
  const byDescription = described.cue
    ? DESCRIBED * Math.sqrt(described.score * described.cue.weight)
    : 0;
  const strong = Math.max(named.score, byDescription);
  const weak = Math.min(named.score, byDescription);
  const evidence = (strong + (1 - strong) * 0.3 * weak) * dataFit(column, role);
  const prior = ((role.prior ?? 0) / 100) * priorFit(column, role);
  const score = evidence + (1 - evidence) ** 2 * prior;

  if (evidence < prior) return { score, reason: `such a field is often ${role.is}` };
  if (byDescription > named.score) return { score, reason: `${role.is}, by its description` };
  const further = column.reading.words.find(
    ({ because, senses }) => because && senses[0]?.some((it) => named.cue?.meanings.has(it)),
  );
  return { score, reason: further ? `${role.is}: ${further.because}` : `${role.is}, by its name` };
}

function bestCue(
  { cues, allows }: CastRole,
  reading: Reading,
  table: TableReading,
): { score: number; cue?: Cue } {
  let best: { score: number; cue?: Cue } = { score: 0 };
  if (reading.meanings.size === 0) return best;
  const setting = { allows, table };
  for (const cue of cues) {
    const score = cue.weight > best.score ? matchCue(cue, reading, setting) : 0;
    if (score > best.score) best = { score, cue };
  }
  return best;
}

function priorFit({ content, stores }: Column, { holds }: Role): number {
  const isNumeric = holds === 'number' || holds === 'money';
  if (!content && stores === 'integer' && isNumeric) return 0.75;
  return PRIOR_FIT[content ?? 'unknown'][holds] * (stores === 'words' && isNumeric ? 0.2 : 1);
}

/** What the type and the profile have against the role. */
function dataFit({ stores, content, profile, uniqueness }: Column, role: Role): number {
  const { holds } = role;
  if (profile?.fractionEmpty === 1) return 0.5;
  if (stores === 'words' && holds !== 'code' && holds !== 'text' && holds !== 'id') return 0.4;
  if (stores === 'number' && content === 'number' && holds !== 'number' && holds !== 'money') {
    return 0.8;
  }
  if (uniqueness === undefined) return 1;
  if (role === ROW_KEY && uniqueness < 0.95) return 0.5;
  const isRowNumber = uniqueness > 0.98 && (profile?.uniqueCount ?? 0) > MANY_ROWS;
  return role === EVENT_CODE && isRowNumber ? 0.6 : 1;
}
