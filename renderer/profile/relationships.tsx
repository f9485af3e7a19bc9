import { Anchor, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../spec/counted.ts';
import type { SourceItem } from '../../spec/mapping/edits/source-items.ts';
import type { Relationship } from '../../spec/profile/scan-report.ts';
import { describeEvidence, relationshipsOf } from '../../spec/relationships/of-report.ts';
import { useReport } from '../report/use-report.ts';
import { FirstFew } from '../widgets/first-few.tsx';
import { Section } from '../widgets/section.tsx';
import { useProfilePlace } from './profile-place.ts';

const SHOWN_AT_FIRST = 30;

/** The keys of a table or of one field, what they refer to, and what refers to them. */
export function Relationships({ table, field }: SourceItem): ReactNode {
  const { data: report } = useReport();
  const byTable = useMemo(() => report && relationshipsOf(report), [report]);
  const concerns = (fields: readonly string[]): boolean =>
    field === undefined || fields.includes(field);
  const own = byTable?.get(table)?.filter(({ fields }) => concerns(fields)) ?? [];
  const children = [...(byTable ?? [])].flatMap(([child, relationships]) =>
    relationships
      .filter(({ parent }) => parent?.table === table && concerns(parent.fields))
      .map(({ fields }) => ({ table: child, fields })),
  );
  const isKnown = (name: string): boolean => report?.tables.some((it) => it.name === name) ?? false;
  return (
    <>
      {own.length > 0 && (
        <Section title="Keys">
          {own.map((it) => (
            <Text key={JSON.stringify(it)} size="xs" style={{ overflowWrap: 'anywhere' }}>
              {it.fields.join(' + ')} {it.parent ? 'refers to ' : 'is a key'}
              {it.parent && <FieldLink {...it.parent} isMissing={!isKnown(it.parent.table)} />}
              <Text inherit span c="dimmed">
                {` ${describeEvidence(it)}`}
              </Text>
            </Text>
          ))}
        </Section>
      )}
      {children.length > 0 && (
        <Section title="Referred to by" aside={counted(children.length, 'field')}>
          <FirstFew key={`${table} ${field}`} items={children} atFirst={SHOWN_AT_FIRST}>
            {(child) => (
              <Text key={JSON.stringify(child)} size="xs" style={{ overflowWrap: 'anywhere' }}>
                <FieldLink {...child} />
              </Text>
            )}
          </FirstFew>
        </Section>
      )}
    </>
  );
}

type FieldLinkProps = NonNullable<Relationship['parent']> & { readonly isMissing?: boolean };

function FieldLink({ table, fields, isMissing }: FieldLinkProps): ReactNode {
  const label = `${table} (${fields.join(' + ')})`;
  if (isMissing) return label;
  const show = (): void => useProfilePlace.setState({ search: '', table, field: fields[0] });
  return (
    <Anchor component="button" type="button" inherit ta="start" onClick={show}>
      {label}
    </Anchor>
  );
}
