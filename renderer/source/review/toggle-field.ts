import type { TableOutline } from '../../../host/api-types.ts';
import { chooseForField } from '../../../spec/scan/field-choice.ts';
import { showFailure } from '../../api/failures.ts';
import { agreesTo } from '../../widgets/ask.tsx';
import { useScanValues } from '../scan-values.ts';

export type OutlineField = TableOutline['fields'][number];

/** Withholds a field that is listed, and lists one that is withheld. */
export async function toggleField(field: OutlineField): Promise<void> {
  try {
    const choice = field.isWithheld ? 'list' : 'withhold';
    const values = chooseForField(useScanValues.getState(), field, choice);
    if (choice === 'list' && field.isIdentifying && !(await mayReveal(field))) return;
    useScanValues.setState(values, true);
  } catch (error) {
    showFailure(error);
  }
}

function mayReveal({ name }: OutlineField): Promise<boolean> {
  return agreesTo('Reveal', {
    title: `Reveal ${name}?`,
    message:
      'It looks like a field that identifies people. Once revealed, the report lists each of its ' +
      'values that reaches the minimum cell count. You will see them before it is written.',
  });
}
