import { Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Literal, Rule } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { useTableProfile } from '../../report/use-report.ts';
import { ValueText } from '../../report/value-bars.tsx';
import { formatRoughly } from '../../widgets/figures.ts';
import { FirstFew } from '../details/first-few.tsx';
import { LiteralInput } from './literal-input.tsx';
import classes from './rules.module.css';

type ValueMap = Extract<Rule, { kind: 'values' }>;

interface ValueMapProps {
  readonly field?: TargetField;
  readonly table: string;
  /** The field whose scanned values are offered. */
  readonly source?: string;
  readonly rule: ValueMap;
  readonly onChange: (rule: ValueMap, input: string) => void;
}

/** Offers the scanned values. One enters the spec only once it is given something to become. */
export function ValueMapEditor({ field, table, source, rule, onChange }: ValueMapProps): ReactNode {
  const profile = useTableProfile(table).data?.fields.find(({ name }) => name === source);
  const scanned = profile?.listedAs === 'values' ? profile.values : [];
  const counts = new Map(scanned.map(({ value, count }) => [value, count]));
  const targets = new Map(rule.entries.map(({ from, to }) => [from, to]));
  // A row stays while its input is emptied to be typed anew.
  const [held, setHeld] = useState(() => [...targets.keys()]);
  const values = [...new Set([...counts.keys(), ...held, ...targets.keys()])];
  const [hasAdded, setHasAdded] = useState(false);

  function set(value: string, becomes: Literal | undefined): void {
    if (becomes === undefined) targets.delete(value);
    else targets.set(value, becomes);
    const entries = [...targets].map(([from, to]) => ({ from, to }));
    onChange({ ...rule, entries }, `value ${value}`);
  }

  return (
    <div>
      <FirstFew items={values} atFirst={12} isWhole={hasAdded}>
        {(value) => (
          <div key={value} className={classes.entry}>
            <ValueText value={value} />
            <Text size="xs" c="dimmed">
              {counts.has(value) && formatRoughly(counts.get(value) ?? 0)}
            </Text>
            <LiteralInput
              field={field}
              aria-label={`${value} becomes`}
              placeholder="As any other"
              value={targets.get(value)}
              onChange={(becomes) => set(value, becomes)}
            />
          </div>
        )}
      </FirstFew>
      <div className={classes.entry}>
        <Text size="xs">Any other value</Text>
        <span />
        <LiteralInput
          field={field}
          aria-label="Any other value becomes"
          placeholder="Rejects the row"
          value={rule.otherwise}
          onChange={(otherwise) => onChange({ ...rule, otherwise }, 'otherwise')}
        />
      </div>
      <TextInput
        aria-label="Add a source value"
        placeholder="Add a source value, then press Enter"
        leftSection={<Plus />}
        onKeyDown={({ key, currentTarget: input }) => {
          if (key !== 'Enter' || input.value === '') return;
          setHeld([...held, input.value]);
          setHasAdded(true);
          input.value = '';
        }}
      />
    </div>
  );
}
