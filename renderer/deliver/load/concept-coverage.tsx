import { Button, Code, Group, Table, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LedgerEntry } from '../../../host/api-types.ts';
import { counted } from '../../../spec/counted.ts';
import {
  UNMAPPED_THRESHOLD,
  type UnmappedCodes,
} from '../../../spec/disclosure/disclose-unmapped.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { host } from '../../api/host.ts';
import { useProject } from '../../project/project.ts';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { ShareBar } from '../../widgets/share-bar.tsx';
import { Card } from '../card.tsx';
import { usePlaces } from '../deliver-state.ts';
import { PlaceLink } from '../place-link.tsx';
import { CountCell, CountHead, CountTable, Remark } from './count-table.tsx';

const CODES_SHOWN = 5;

type Listed = Pick<UnmappedCodes, 'mapping' | 'field' | 'codes' | 'withheld'>;

interface CoverageProps {
  readonly spec: Spec;
  readonly ledger: readonly LedgerEntry[];
  readonly unmapped: readonly Listed[];
  /** The same codes, as the file that Usagi imports. */
  readonly usagiFile: string;
}

/** How many coded rows got a concept, and the commonest codes that got none. */
export function ConceptCoverage({ spec, ledger, unmapped, usagiFile }: CoverageProps): ReactNode {
  const fields = ledger.flatMap(({ mapping, coverage }) => {
    const own = unmapped.filter((each) => each.mapping === mapping);
    const names = new Set([...coverage, ...own].map(({ field }) => field));
    return [...names].map((field) => ({
      mapping,
      field,
      coded: 0,
      mapped: 0,
      codes: [],
      ...coverage.find((each) => each.field === field),
      ...own.find((each) => each.field === field),
    }));
  });
  if (fields.length === 0) return null;
  return (
    <Card label="Concepts">
      <Heading
        spec={spec}
        file={unmapped.some(({ codes }) => codes.length) ? usagiFile : undefined}
      />
      <CountTable
        label="Concept coverage"
        heads={
          <>
            <Table.Th>Field</Table.Th>
            <Table.Th w={180}>Mapped</Table.Th>
            <CountHead>Coded rows</CountHead>
            <CountHead>Unmapped</CountHead>
          </>
        }
      >
        {fields.map((each) => (
          <Field key={`${each.mapping} ${each.field}`} {...each} />
        ))}
      </CountTable>
    </Card>
  );
}

function Heading({ spec, file }: { readonly spec: Spec; readonly file?: string }): ReactNode {
  const { folder } = usePlaces(spec);
  const saving = useMutation({
    async mutationFn(content: string) {
      const { origin } = useProject.getState();
      const out = await host.deliver.outputPath.query({
        origin,
        folder,
        name: 'unmapped_codes.csv',
      });
      await host.concepts.exportUnmapped.mutate({ out, content });
      return out;
    },
  });
  return (
    <div>
      <Group px={12} py={8} justify="space-between" wrap="nowrap">
        <div>
          <Title order={2} fz="sm">
            Concepts
          </Title>
          <Text size="xs" c="dimmed" aria-live="polite">
            {saving.data
              ? `Wrote ${saving.data}`
              : `An unmapped code is listed only where ${UNMAPPED_THRESHOLD} people have it.`}
          </Text>
        </div>
        {file && (
          <Button
            flex="none"
            leftSection={<Download />}
            loading={saving.isPending}
            onClick={() => saving.mutate(file)}
          >
            Export for Usagi
          </Button>
        )}
      </Group>
      <FailureNote error={saving.error} />
    </div>
  );
}

function Field(props: Listed & LedgerEntry['coverage'][number]): ReactNode {
  const { mapping, field, coded, mapped, codes, withheld } = props;
  const more = codes.length - CODES_SHOWN;
  const remark = withheld
    ? `Its unmapped codes are withheld: ${withheld}.`
    : more > 0 && `The export has ${counted(more, 'more code')}.`;
  return (
    <Table.Tbody>
      <Table.Tr>
        <Table.Th scope="row">
          <PlaceLink place={{ kind: 'field', mapping, target: field }}>
            {mapping} › {field}
          </PlaceLink>
        </Table.Th>
        <Table.Td>
          <ShareBar fraction={coded > 0 ? mapped / coded : undefined} color="var(--success)" />
        </Table.Td>
        <CountCell rows={coded} />
        <CountCell rows={coded - mapped} />
      </Table.Tr>
      {codes.slice(0, CODES_SHOWN).map(({ code, vocabulary, name, rows }) => (
        <Remark
          key={`${vocabulary} ${code}`}
          span={3}
          words={
            <>
              {vocabulary} <Code fz="inherit">{code}</Code> {name}
            </>
          }
        >
          <CountCell rows={rows} />
        </Remark>
      ))}
      {remark && <Remark span={4} words={remark} />}
    </Table.Tbody>
  );
}
