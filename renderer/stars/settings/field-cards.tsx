import { Button } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { problemsAt } from '../../../spec/mapping/check/problem.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { checkModel } from '../../../spec/warehouse/check/check-model.ts';
import { editTable } from '../../../spec/warehouse/edits/edit-model.ts';
import { freeName } from '../../forms/free-name.ts';
import type { Scope } from '../../forms/scope.ts';
import { edit } from '../../project/project.ts';
import { Section } from '../../widgets/section.tsx';
import classes from '../stars.module.css';
import { useStars } from '../stars-state.ts';
import { FieldCard } from './field-card.tsx';
import { namesOfFields } from './model-inputs.tsx';

interface FieldCardsProps {
  readonly scope: Scope;
  readonly table: TargetTable;
  /** Offers what the table lacks, in the card that is open. */
  readonly remedy: ReactNode;
}

export function FieldCards({ scope, table, remedy }: FieldCardsProps): ReactNode {
  const problems = checkModel(scope.model);

  function addField(): void {
    const name = freeName('field', namesOfFields(table));
    const fields = [...table.fields, { name, type: 'varchar(100)', required: false }];
    edit((spec) => editTable(spec, table.name, (before) => ({ ...before, fields })));
    useStars.setState({ field: name });
  }

  return (
    <Section title="Fields" aside={table.fields.length}>
      {table.fields.length > 0 && (
        <div className={classes.fields}>
          {table.fields.map((field, at) => (
            <FieldCard
              key={at}
              scope={scope}
              table={table}
              field={field}
              problems={problemsAt(problems, {
                kind: 'target-field',
                table: table.name,
                field: field.name,
              })}
              remedy={remedy}
            />
          ))}
        </div>
      )}
      <Button size="compact-xs" w="fit-content" leftSection={<Plus />} onClick={addField}>
        Add a field
      </Button>
    </Section>
  );
}
