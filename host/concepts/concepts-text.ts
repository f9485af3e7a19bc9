import type { Concept } from '../../spec/concepts/concept.ts';
import { alignColumns, printable } from '../report/terminal-text.ts';

const HEADER = ['Id', 'Standard', 'Domain', 'Vocabulary', 'Code', 'Name'];

export function conceptsText(concepts: readonly Concept[]): string {
  const rows = concepts.map(({ id, standard, domain, vocabulary, code = '', name }) =>
    [String(id), standard ? 'yes' : 'no', domain, vocabulary, code, name].map(printable),
  );
  return alignColumns([HEADER, ...rows], [0])
    .map((line) => line.trimEnd())
    .join('\n');
}
