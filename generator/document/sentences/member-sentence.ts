import type { Reference } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { hasVersions } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import type { Text } from '../document-model.ts';
import { name } from '../text.ts';
import { MISSES } from './concept-sentence.ts';

const NO_KEY = 'is “not applicable”.';

/** A reference to a table of members. `at` is the time that chooses a version, if there is one. */
export function memberSentence({ table, missing }: Reference, input: Text, at?: Text): Text {
  const parent = name(table.name);
  const miss = (usual?: string): string => `. If there is none, ${usual ?? MISSES[missing]}.`;
  switch (table.kind) {
    case 'calendar': {
      const added = missing === 'infer' ? 'it is added' : undefined;
      const row = `The ${table.calendar?.grain ?? 'day'} of `;
      return [row, ...input, ' in ', parent, `${miss(added)} An empty date ${NO_KEY}`];
    }
    case 'band':
      return [
        'The band of ',
        parent,
        ' that ',
        ...input,
        ` falls in${miss()} An empty value ${NO_KEY}`,
      ];
    case 'minidimension':
      return ['The row of ', parent, ' with this combination of ', ...input, '.'];
    case 'group': {
      const none = missing === 'empty' ? 'it is the empty set' : undefined;
      return ['The set in ', parent, ' that belongs to ', ...input, miss(none)];
    }
    default: {
      const version = at
        ? [', in the version that was valid at ', ...at]
        : [', in its current version'];
      return [
        'The member of ',
        parent,
        ' whose key is ',
        ...input,
        ...(hasVersions(table) ? version : []),
        `${miss()} An empty key ${NO_KEY}`,
      ];
    }
  }
}

/** The reference of a bridge to its members. */
export function setMemberSentence({ table, missing }: Reference, input: Text): Text {
  return [
    'The current version of the member of ',
    name(table.name),
    ' whose key is ',
    ...input,
    `. If there is none, ${MISSES[missing]}. An empty or a repeated key adds nothing to the set.`,
  ];
}
