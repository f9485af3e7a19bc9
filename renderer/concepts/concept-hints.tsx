import { Badge, Button, Checkbox, Group, Loader, Paper, Text, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Concept } from '../../spec/concepts/concept.ts';
import { domainsOf, holdsConcepts } from '../../spec/concepts/concept-field.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { Section } from '../widgets/section.tsx';
import { VirtualList } from '../widgets/virtual-list.tsx';
import { useConcepts } from './use-concepts.ts';
import { VocabularyChoice } from './vocabulary-choice.tsx';

const ROW_HEIGHT = 26;
const MOST_ROWS_IN_VIEW = 6.5;

interface ConceptHintsProps {
  readonly field: TargetField;
  /** Given a concept's id when the user asks to use it. */
  readonly onPick?: (id: string) => void;
}

/** The concepts that fit a target field. Shows nothing for a field that holds no concept. */
export function ConceptHints(props: ConceptHintsProps): ReactNode {
  return holdsConcepts(props.field) && <Hints key={props.field.name} {...props} />;
}

function Hints({ field, onPick }: ConceptHintsProps): ReactNode {
  const [text, setText] = useState('');
  const [isAnyDomain, setIsAnyDomain] = useState(false);
  const [selectedId, setSelectedId] = useState<number>();
  const domains = domainsOf(field);
  const { concepts, isSearching, error } = useConcepts({
    text,
    domains: isAnyDomain ? [] : domains,
  });
  const selected = concepts.find(({ id }) => id === selectedId);

  const anyDomain = (
    <Checkbox
      label="Any domain"
      checked={isAnyDomain}
      onChange={({ target }) => setIsAnyDomain(target.checked)}
    />
  );
  return (
    <Section title="Concepts" aside={domains.length > 0 && anyDomain}>
      <TextInput
        aria-label="Search concepts"
        placeholder="Search by name, id or code"
        maxLength={500}
        leftSection={isSearching ? <Loader size={12} aria-hidden /> : <Search />}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {concepts.length > 0 && (
        <Paper
          withBorder
          display="flex"
          h={Math.min(concepts.length, MOST_ROWS_IN_VIEW) * ROW_HEIGHT}
          style={{ boxSizing: 'content-box' }}
        >
          <VirtualList
            label="Concepts"
            items={concepts}
            selected={selected}
            rowHeight={ROW_HEIGHT}
            onSelect={({ id }) => setSelectedId(id)}
            onOpen={({ id }) => onPick?.(String(id))}
          >
            {(concept) => <ConceptRow concept={concept} />}
          </VirtualList>
        </Paper>
      )}
      {concepts.length === 0 && text.trim() !== '' && !isSearching && !error && (
        <Text size="xs" c="dimmed">
          No concept matches.
        </Text>
      )}
      {selected && <SelectedConcept key={selected.id} concept={selected} onPick={onPick} />}
      <FailureNote error={error} />
      <VocabularyChoice />
    </Section>
  );
}

function ConceptRow({ concept }: { readonly concept: Concept }): ReactNode {
  return (
    <>
      <Text size="xs" c="dimmed" ff="monospace" miw={62} flex="none">
        {concept.id}
      </Text>
      <Text size="xs" truncate flex={1} title={concept.name}>
        {concept.name}
      </Text>
      {!concept.standard && <Badge flex="none">not standard</Badge>}
    </>
  );
}

function SelectedConcept({
  concept,
  onPick,
}: { readonly concept: Concept } & Pick<ConceptHintsProps, 'onPick'>): ReactNode {
  const clipboard = useClipboard();
  const { id, name, domain, vocabulary, code = '' } = concept;
  return (
    <Group gap={4} wrap="nowrap" align="start">
      <Text size="xs" flex={1} style={{ overflowWrap: 'anywhere' }}>
        {name}
        <Text inherit span c="dimmed" display="block">
          {domain} · {vocabulary} {code}
        </Text>
      </Text>
      <Button size="compact-xs" onClick={() => clipboard.copy(String(id))}>
        {clipboard.copied ? 'Copied' : 'Copy id'}
      </Button>
      {onPick && (
        <Button size="compact-xs" onClick={() => onPick(String(id))}>
          Use
        </Button>
      )}
    </Group>
  );
}
