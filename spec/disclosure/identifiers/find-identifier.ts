import { identifierByContent } from './by-content.ts';
import { identifierByName } from './by-name.ts';
import { plainly } from './by-value.ts';
import type { FieldEvidence, Identifier } from './identifier.ts';

/** Whether the field identifies people, by its name or by its values. A sure sign beats a guess. */
export function findIdentifier(written: FieldEvidence): Identifier | undefined {
  const field = { ...written, examples: written.examples.map(plainly) };
  const byName = identifierByName(field);
  if (byName && (!byName.isGuess || byName.kind === 'free text')) return byName;
  const byContent = identifierByContent(field);
  return byContent && !byContent.isGuess ? byContent : (byName ?? byContent);
}
