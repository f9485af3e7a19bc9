import { codeLabels } from '../../../spec/dictionary/code-labels.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import type { Block, Cell } from '../document-model.ts';
import type { FieldEntry } from '../field-entries.ts';
import { literalPhrase, ruleInput } from '../sentences/rule-sentences.ts';
import { labelled, paragraph, quiet } from '../text.ts';

/** None for a field whose rule is not a value map. */
export function valueMapBlocks(entry: FieldEntry, source: SourceTable | undefined): Block[] {
  const { field, target } = entry;
  const rule = field?.rule;
  if (!field || rule?.kind !== 'values') return [];

  // Labels are of a field's own codes, not of what an expression makes of them.
  const coded = findByName(source?.fields ?? [], rule.expression ?? field.arrows[0]?.source ?? '');
  const labelOf = codeLabels(coded);
  const rows = rule.entries.map(({ from, to }): Cell[] => [
    [from === '' ? [quiet('empty')] : labelled(from, labelOf(from))],
    [literalPhrase(to, target)],
  ]);
  const otherwise =
    rule.otherwise === undefined
      ? [quiet('the row is rejected')]
      : literalPhrase(rule.otherwise, target);
  const keepsEmpty =
    rule.otherwise === undefined &&
    !target?.required &&
    rule.entries.every(({ from }) => from !== '');
  if (keepsEmpty) rows.push([[[quiet('empty')]], [[quiet('empty')]]]);
  return [
    { kind: 'heading', level: 3, text: `Value map for ${entry.name}` },
    paragraph(['The source value is ', ...ruleInput(rule, { field, source }), '.']),
    {
      kind: 'table',
      columns: [
        { title: 'Source value', weight: 48 },
        { title: entry.name, weight: 52 },
      ],
      rows: [...rows, [[[quiet('any other value')]], [otherwise]]],
    },
  ];
}
