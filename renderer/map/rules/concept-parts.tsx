import { Checkbox } from '@mantine/core';
import type { ConceptRule } from '../../../spec/mapping/spec.ts';
import { Form, optional, type Part, part, sideBySide } from '../../forms/form.tsx';
import { linkedPath } from '../../forms/linked-path.tsx';
import { listOf } from '../../forms/list-inputs.tsx';
import { choiceOf, OptionalLine, OptionalValue } from '../../forms/plain-inputs.tsx';
import { CSV_ENDINGS } from '../../project/file-endings.ts';
import { MoreOptions } from '../../widgets/more-options.tsx';
import { EMPTY, FILTER, REJECT } from './miss-choices.ts';

const USUAL_VOCABULARIES = `SNOMED LOINC RxNorm ICD10 ICD10CM ICD10PCS ICD9CM ICD9Proc ICDO3 CPT4
  HCPCS NDC ATC CVX UCUM Read OPCS4 dm+d CIEL`.split(/\s+/);

const CsvPath = linkedPath('file', CSV_ENDINGS);

const SOURCE_MAP: Part<ConceptRule> = ({ value: rule, scope, onChange }) => (
  <>
    {rule.sourceToConceptMap !== true && (
      <CsvPath
        label="source_to_concept_map file"
        scope={scope}
        value={rule.sourceToConceptMap ?? ''}
        onChange={(path) => onChange({ ...rule, sourceToConceptMap: path || undefined }, 'map')}
      />
    )}
    <Checkbox
      label="Use the vocabulary's own source_to_concept_map"
      checked={rule.sourceToConceptMap === true}
      onChange={({ target }) =>
        onChange({ ...rule, sourceToConceptMap: target.checked || undefined })
      }
    />
  </>
);

const RARE_PARTS: readonly Part<ConceptRule>[] = [
  part('vocabularyFrom', OptionalValue, {
    label: 'Vocabulary of each row',
    placeholder: 'A field or an expression',
  }),
  SOURCE_MAP,
  sideBySide(
    part('domain', OptionalLine, { label: 'Only in the domain', placeholder: 'Any' }),
    part(
      'several',
      choiceOf<ConceptRule['several']>([
        [undefined, 'As suits the field'],
        ['rows', 'A row for each'],
        ['lowest', 'The lowest id'],
      ]),
      { label: 'If there are several' },
    ),
  ),
  part('label', OptionalValue, {
    label: 'Description of the code',
    description: 'Goes with unmapped codes to Usagi.',
    placeholder: 'A field or an expression',
  }),
];

export const CONCEPT_PARTS: readonly Part<ConceptRule>[] = [
  part(
    'vocabularies',
    listOf(() => USUAL_VOCABULARIES),
    {
      label: 'Vocabularies',
      placeholder: 'Such as SNOMED. Several are tried in turn.',
    },
  ),
  part('usagi', optional(CsvPath), {
    label: 'Usagi file',
    placeholder: "In the spec's folder. It goes first.",
  }),
  sideBySide(
    part(
      'concept',
      choiceOf([
        ['standard', 'Its standard concept'],
        ['source', 'Its own concept'],
        ['value', 'What maps to value'],
        ['unit', 'What maps to unit'],
      ]),
      { label: 'Take' },
    ),
    part(
      'missing',
      choiceOf<ConceptRule['missing']>([
        [undefined, 'Concept 0'],
        ['reject', REJECT],
        FILTER,
        EMPTY,
      ]),
      { label: 'If it is unmapped' },
    ),
  ),
  (editing) => {
    const { vocabularyFrom, sourceToConceptMap, domain, several, label } = editing.value;
    const rare = [vocabularyFrom, sourceToConceptMap, domain, several, label];
    const count = rare.filter(Boolean).length;
    return (
      <MoreOptions title={count > 0 ? `More options (${count} set)` : 'More options'}>
        <Form parts={RARE_PARTS} {...editing} />
      </MoreOptions>
    );
  },
];
