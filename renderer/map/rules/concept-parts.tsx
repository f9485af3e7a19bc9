import { Checkbox } from '@mantine/core';
import type { ConceptRule } from '../../../spec/mapping/spec.ts';
import { Form, optional, type Part, part, sideBySide } from '../forms/form.tsx';
import forms from '../forms/forms.module.css';
import { linkedPath } from '../forms/linked-path.tsx';
import { listOf } from '../forms/list-inputs.tsx';
import { choiceOf, LineInput, ValueInput } from '../forms/plain-inputs.tsx';

const USUAL_VOCABULARIES = `SNOMED LOINC RxNorm ICD10 ICD10CM ICD10PCS ICD9CM ICD9Proc ICDO3 CPT4
  HCPCS NDC ATC CVX UCUM Read OPCS4 dm+d CIEL`.split(/\s+/);

const CsvPath = linkedPath('file', ['.csv', '.tsv', '.txt']);
const OptionalValue = optional(ValueInput);

export const FILTER = ['filter', 'Filter the row out'] as const;
export const EMPTY = ['empty', 'Leave the field empty'] as const;
export const REJECT = 'Reject the row';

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
    part('domain', optional(LineInput), { label: 'Only in the domain', placeholder: 'Any' }),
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
    const count = [vocabularyFrom, sourceToConceptMap, domain, several, label].filter(
      Boolean,
    ).length;
    return (
      <details className={forms.more}>
        <summary>More options{count > 0 && ` (${count} set)`}</summary>
        <div>
          <Form parts={RARE_PARTS} {...editing} />
        </div>
      </details>
    );
  },
];
