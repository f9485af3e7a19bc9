import { Group, Stack, Table, Text } from '@mantine/core';
import { CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CaseResult, TestResults } from '../../../host/api-types.ts';
import type { Mismatch } from '../../../spec/cases/judge-case.ts';
import { coverageText, tallyText } from '../../../spec/cases/tally-text.ts';
import { FirstFew } from '../../widgets/first-few.tsx';
import { Card } from '../card.tsx';
import { PlaceLink } from '../place-link.tsx';

const LOOKS = {
  failed: { title: 'Failed', icon: CircleX, color: 'var(--danger)' },
  pending: { title: 'Pending', icon: CircleDashed, color: 'var(--accent)' },
  passed: { title: 'Passed', icon: CircleCheck, color: 'var(--success)' },
} as const;

export function CaseResults({ results }: { readonly results: TestResults }): ReactNode {
  const { cases, coverage } = results;
  const listOf = (status: CaseResult['status'], atFirst: number): ReactNode => (
    <ListCard
      title={LOOKS[status].title}
      items={cases.filter((result) => result.status === status)}
      atFirst={atFirst}
    >
      {(result) => <Case key={`${result.line} ${result.name}`} result={result} />}
    </ListCard>
  );
  return (
    <>
      <Text role="status">
        <b>{tallyText(cases)}.</b> {coverageText(coverage)}.
      </Text>
      {listOf('failed', 20)}
      {listOf('pending', 5)}
      <ListCard title="Not covered" items={coverage.gaps} atFirst={10}>
        {({ mapping, rules }) => (
          <Stack key={mapping} gap={0} py={6} align="start">
            <Text span>
              <PlaceLink place={{ kind: 'mapping', mapping }}>{mapping}</PlaceLink>
            </Text>
            <Text size="xs" c="dimmed">
              {rules?.join(' · ') ?? 'No case expects a row from it.'}
            </Text>
          </Stack>
        )}
      </ListCard>
      {listOf('passed', 5)}
    </>
  );
}

interface ListCardProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly atFirst: number;
  readonly children: (item: Item) => ReactNode;
}

function ListCard<Item>({ title, ...list }: ListCardProps<Item>): ReactNode {
  if (list.items.length === 0) return null;
  return (
    <Card title={title}>
      <Stack gap={0} px="sm" py={4}>
        <FirstFew {...list} />
      </Stack>
    </Card>
  );
}

function Case({ result }: { readonly result: CaseResult }): ReactNode {
  const { icon: Icon, color } = LOOKS[result.status];
  const remarks = [...(result.pending ? [result.pending] : []), ...result.lost];
  return (
    <Group gap={10} py={6} wrap="nowrap" align="start">
      <Icon color={color} style={{ marginTop: 2 }} />
      <Stack gap={4} flex={1} miw={0}>
        <Text fw={result.status === 'failed' ? 500 : undefined}>{result.name}</Text>
        {result.mismatches.map((mismatch, index) => (
          <Difference key={index} mismatch={mismatch} />
        ))}
        {remarks.map((remark) => (
          <Text key={remark} size="xs" c="dimmed">
            {remark}
          </Text>
        ))}
      </Stack>
      <Text size="xs" c="dimmed" flex="none" mt={2}>
        Line {result.line}
      </Text>
    </Group>
  );
}

function Difference({ mismatch }: { readonly mismatch: Mismatch }): ReactNode {
  return (
    <>
      <Text size="xs">{mismatch.message}</Text>
      {mismatch.fields.length > 0 && (
        <Table fz="xs" withTableBorder verticalSpacing={3} layout="fixed" maw={680}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Field</Table.Th>
              <Table.Th>Expected</Table.Th>
              <Table.Th>Actual</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {mismatch.fields.map(({ field, expected, actual, differs }) => (
              <Table.Tr
                key={field}
                c={differs ? 'var(--danger)' : undefined}
                fw={differs ? 600 : undefined}
              >
                <Table.Td>{field}</Table.Td>
                <Table.Td>{expected}</Table.Td>
                <Table.Td>{actual}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </>
  );
}
