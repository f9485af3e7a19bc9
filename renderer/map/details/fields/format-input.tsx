import { Autocomplete } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { setFormat } from '../../../../spec/mapping/edits/source-items.ts';
import type { SourceField } from '../../../../spec/mapping/spec.ts';
import { isAmbiguous, readingsOf } from '../../../../spec/profile/ambiguous-format.ts';
import { NUMBER_FORMATS } from '../../../../spec/profile/number-format.ts';
import { edit } from '../../../project/project.ts';
import { LinkButton } from '../../../widgets/link-button.tsx';

const USUAL_DATES = ['YYYY-MM-DD', 'DD/MM/YYYY', 'MM/DD/YYYY', 'DD.MM.YYYY', 'DD-MON-YYYY'];

/** How the load reads a field's text. Where the scan could not tell, it offers each reading. */
export function FormatInput({ table, field }: { table: string; field: SourceField }): ReactNode {
  const { name, format = '' } = field;
  const [isShown, setIsShown] = useState(format !== '' || /date|time|real/i.test(field.type));
  if (!isShown) {
    return (
      <LinkButton onClick={() => setIsShown(true)}>
        Say how this field writes dates or numbers
      </LinkButton>
    );
  }
  return (
    <Autocomplete
      label="Format"
      description="How the load reads dates and numbers in this field."
      placeholder="ISO dates, and a decimal point"
      data={
        isAmbiguous(format)
          ? [...new Set(readingsOf(format))]
          : [...USUAL_DATES, ...Object.keys(NUMBER_FORMATS)]
      }
      filter={({ options }) => options}
      value={format}
      onChange={(text) =>
        edit((spec) => setFormat(spec, table, name, text), { typing: `format of ${table} ${name}` })
      }
    />
  );
}
