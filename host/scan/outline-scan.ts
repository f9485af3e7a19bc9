import type { Measurement } from '../../spec/disclosure/measurement.ts';
import { judgeField } from '../../spec/disclosure/policy.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import type { ScannedField } from '../../spec/scan/field-choice.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';

export interface TableOutline {
  readonly name: string;
  readonly failure?: string;
  readonly fields: readonly (ScannedField & { readonly isWithheld: boolean })[];
}

/** Which fields the settings withhold. It looks at no value, so it is quick for any scan. */
export function outlineScan({ tables }: Measurement, values: ScanValues): TableOutline[] {
  const { policy } = parseScanSettings(values);
  const unaided = { ...policy, withhold: [], reveal: [] };
  return tables.map(({ name: table, failure, fields }) => ({
    name: table,
    failure,
    fields: fields.map(({ name, isBinary, content }) => {
      const field = { name, isBinary, identifier: content?.identifier };
      const isIdentifying = judgeField(unaided, table, field).list === 'nothing';
      const isWithheld = judgeField(policy, table, field).list === 'nothing';
      return { table, name, isIdentifying, isWithheld };
    }),
  }));
}
