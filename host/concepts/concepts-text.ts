import type { Concept } from '../../spec/concepts/concept.ts';
import { textTable } from '../terminal-text.ts';

const HEADER = ['Id', 'Standard', 'Domain', 'Vocabulary', 'Code', 'Name'];

export function conceptsText(concepts: readonly Concept[]): string {
  const rows = concepts.map(({ id, standard, domain, vocabulary, code = '', name }) => [
    String(id),
    standard ? 'yes' : 'no',
    domain,
    vocabulary,
    code,
    name,
  ]);
  return textTable([HEADER, ...rows], [0]).join('\n');
}
