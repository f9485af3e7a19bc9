import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { groupBy } from '../../spec/group-by.ts';
import { firstAndMore } from '../../spec/names/first-and-more.ts';
import { namesOf } from '../../spec/names/named.ts';
import type { TableProfile } from '../../spec/profile/scan-report.ts';
import { Facts } from '../widgets/facts.tsx';
import { formatCount } from '../widgets/figures.ts';
import { Section } from '../widgets/section.tsx';

const MOST_NAMED = 30;

/** A table's size, how it was read, and which of its fields were withheld for what reason. */
export function TableFacts({ table }: { readonly table: TableProfile }): ReactNode {
  const { rows, rowsChecked, fields, notes } = table;
  const withheld = fields.filter(({ disclosure }) => disclosure?.decision === 'withheld');
  const empty = fields.filter(({ fractionEmpty }) => fractionEmpty === 1);
  return (
    <>
      <Facts
        facts={{
          Rows: formatCount(rows),
          'Rows checked': formatCount(rowsChecked),
          Fields: formatCount(fields.length),
          'Empty fields': empty.length > 0 ? formatCount(empty.length) : undefined,
          'Counted as': fields[0]?.disclosure?.counted,
        }}
      />
      {notes.length > 0 && (
        <Section title="How it was read">
          {notes.map((note) => (
            <Text key={note} size="xs">
              {note}
            </Text>
          ))}
        </Section>
      )}
      {withheld.length > 0 && (
        <Section
          title="Withheld"
          aside={`${withheld.length} of ${formatCount(fields.length)} fields`}
        >
          {groupBy(withheld, ({ disclosure }) => disclosure?.reason ?? '').map((same) => (
            <Text key={same[0].name} size="xs" style={{ overflowWrap: 'anywhere' }}>
              {firstAndMore(namesOf(same), MOST_NAMED)}
              <Text inherit span c="dimmed" display="block">
                {same[0].disclosure?.reason}
              </Text>
            </Text>
          ))}
        </Section>
      )}
    </>
  );
}
