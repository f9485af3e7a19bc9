import type { SourceTable } from '../../../spec/mapping/spec.ts';
import type { Step } from '../../../spec/relations/relation.ts';
import type { Pipeline } from '../../../spec/relations/resolve/pipeline.ts';
import { stepSentence } from '../../../spec/relations/step-sentence.ts';
import { listed } from '../../../spec/sentence.ts';
import type { Text } from '../document-model.ts';
import { prose, strong } from '../text.ts';
import { expressionPhrase } from './expression-phrase.ts';
import { inWords } from './in-words.ts';

/** Each step as a numbered sentence, with the analyst's words on it below. */
export function stepStatements(steps: readonly Step[], pipeline: Pipeline | undefined): Text[] {
  return steps.flatMap((step, index) => {
    const before = pipeline?.steps.find((resolved) => resolved.index === index)?.before;
    return [
      [
        strong(`Step ${index + 1}: `),
        ...inWords(stepSentence(step), before),
        ...members(step, before),
      ],
      ...prose(step.logic, strong(`Logic of step ${index + 1}`)),
    ];
  });
}

function members(step: Step, table: SourceTable | undefined): Text {
  if (step.kind !== 'merge' || step.member.length === 0) return [];
  const key = listed(step.member.map((part) => expressionPhrase(part, table)));
  return [' A reference to the ', ...key, ' of any member finds the whole.'];
}
