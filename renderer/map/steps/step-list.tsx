import { Button, Menu, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../spec/limits/limits.ts';
import type { Problem } from '../../../spec/mapping/check/problem.ts';
import type { TableMapping } from '../../../spec/mapping/spec.ts';
import type { Step } from '../../../spec/relations/relation.ts';
import { tableBeforeStep } from '../../../spec/relations/tables.ts';
import type { Editing } from '../../forms/form.tsx';
import { Section } from '../../widgets/section.tsx';
import { StepCard } from './step-card.tsx';
import { STEP_KINDS } from './step-kinds.ts';

interface StepListProps extends Editing<readonly Step[]> {
  /** The mapping, or the name of the relation. */
  readonly owner: TableMapping | string;
  readonly problems: readonly Problem[];
}

/** What happens to the rows, in order. One step is open at a time: at first, the one at fault. */
export function StepList({
  value: steps,
  scope,
  owner,
  problems,
  onChange,
}: StepListProps): ReactNode {
  const [open, setOpen] = useState(() => problems.find(({ step }) => step !== undefined)?.step);

  function add(step: Step): void {
    onChange([...steps, step]);
    setOpen(steps.length);
  }

  function move(step: Step, from: number, to: number): void {
    onChange(steps.toSpliced(from, 1).toSpliced(to, 0, step));
    setOpen(to);
  }

  function remove(at: number): void {
    onChange(steps.toSpliced(at, 1));
    setOpen(undefined);
  }

  const { spec, model } = scope;
  return (
    <Section title="Steps" aside={steps.length < LIMITS.steps.most && <AddStep onAdd={add} />}>
      {steps.length === 0 && (
        <Text size="xs" c="dimmed">
          Join, filter, group or reshape the rows first.
        </Text>
      )}
      {steps.map((step, at) => (
        <StepCard
          key={`${at} ${step.kind}`}
          number={at + 1}
          value={step}
          scope={{ spec, model, table: tableBeforeStep(spec, owner, at, model) }}
          problems={problems.filter((problem) => problem.step === at)}
          isOpen={open === at}
          onToggle={() => setOpen(open === at ? undefined : at)}
          onChange={(changed, typing) =>
            onChange(steps.with(at, changed), typing && `${at} ${typing}`)
          }
          onUp={at > 0 ? () => move(step, at, at - 1) : undefined}
          onDown={at < steps.length - 1 ? () => move(step, at, at + 1) : undefined}
          onRemove={() => remove(at)}
        />
      ))}
    </Section>
  );
}

function AddStep({ onAdd }: { readonly onAdd: (step: Step) => void }): ReactNode {
  return (
    <Menu position="left">
      <Menu.Target>
        <Button size="compact-xs" leftSection={<Plus />}>
          Add a step
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.values(STEP_KINDS).map(({ label, icon: Icon, help, start }) => (
          <Menu.Item key={label} py={4} leftSection={<Icon />} onClick={() => onAdd(start)}>
            {label}
            <Text span display="block" size="xs" c="dimmed">
              {help}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
