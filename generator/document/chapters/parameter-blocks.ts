import { TYPE_PHRASES } from '../../../spec/expression/value-type.ts';
import type { Parameter } from '../../../spec/relations/relation.ts';
import type { Block } from '../document-model.ts';
import { paragraph, prose, quiet } from '../text.ts';

export function parameterBlocks(parameters: readonly Parameter[]): Block[] {
  if (parameters.length === 0) return [];
  return [
    { kind: 'heading', level: 2, text: 'Parameters' },
    paragraph(['These values are given when the load runs.']),
    {
      kind: 'table',
      columns: [
        { title: 'Parameter', weight: 24 },
        { title: 'Holds', weight: 17 },
        { title: 'Default', weight: 19 },
        { title: 'Description', weight: 40 },
      ],
      rows: parameters.map((parameter) => [
        [[parameter.name]],
        [[TYPE_PHRASES[parameter.type]]],
        [[parameter.default ?? quiet('none')]],
        prose(parameter.description),
      ]),
    },
  ];
}
