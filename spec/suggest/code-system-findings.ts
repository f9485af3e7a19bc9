import { profileNamed } from '../mapping/input-profile.ts';
import type { Knowledge } from './knowledge.ts';
import { columnsOf } from './reading/source-column.ts';

export interface CodeSystemFinding {
  readonly sourceTable: string;
  readonly sourceField: string;
  readonly system: string;
  readonly vocabularies: readonly string[];
  readonly reason: string;
  readonly confident: boolean;
}

/** Every source field that holds the codes of a known system. */
export function findCodeSystems(knowledge: Knowledge): CodeSystemFinding[] {
  return knowledge.spec.source.flatMap((table) => {
    const profile = profileNamed(knowledge.profiles, table.name);
    return columnsOf(table, profile, knowledge).flatMap(({ field, coding }) => {
      if (!coding) return [];
      return {
        sourceTable: table.name,
        sourceField: field.name,
        system: coding.systems.map(({ name }) => name).join(' or '),
        vocabularies: coding.systems.flatMap(({ vocabularies }) => vocabularies),
        reason: coding.because,
        confident: coding.isSure,
      };
    });
  });
}
