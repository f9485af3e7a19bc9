import { Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { codeLabels } from '../../../spec/dictionary/code-labels.ts';
import { findByName } from '../../../spec/mapping/find-by-name.ts';
import type { SourceField } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { useTableProfile } from '../../report/use-report.ts';
import { ValueText } from '../../report/value-bars.tsx';
import { formatRoughly } from '../../widgets/figures.ts';
import { FirstFew } from '../details/first-few.tsx';
import { LiteralInput } from './literal-input.tsx';
import classes from './rules.module.css';
import { useActiveValue, type ValueMap, withEntry } from './value-map.ts';

interface ValueMapProps {
  readonly field?: TargetField;
  readonly table: string;
  /** The field whose scanned values are offered. */
  readonly source?: SourceField;
  readonly rule: ValueMap;
  readonly onChange: (rule: ValueMap, input: string) => void;
}

/** Offers the scanned values. One enters the spec only once it is given something to become. */
export function ValueMapEditor({ field, table, source, rule, onChange }: ValueMapProps): ReactNode {
  const profile = findByName(useTableProfile(table).data?.fields ?? [], source?.name ?? '');
  const scanned = profile?.listedAs === 'values' ? profile.values : [];
  const labelOf = codeLabels(source);
  const counts = new Map(scanned.map(({ value, count }) => [value, count]));
  const targets = new Map(rule.entries.map(({ from, to }) => [from, to]));
  // A row stays while its input is emptied to be typed anew.
  const [held, setHeld] = useState(() => [...targets.keys()]);
  const values = [...new Set([...counts.keys(), ...held, ...targets.keys()])];
  const [hasAdded, setHasAdded] = useState(false);

  useEffect(() => () => useActiveValue.setState(undefined, true), []);

  return (
    <div>
      <FirstFew items={values} atFirst={12} isWhole={hasAdded}>
        {(value) => (
          <div key={value} className={classes.entry}>
            <ValueText wraps value={value} label={labelOf(value)} />
            <Text size="xs" c="dimmed">
              {counts.has(value) && formatRoughly(counts.get(value) ?? 0)}
            </Text>
            <LiteralInput
              field={field}
              aria-label={`${value} becomes`}
              placeholder="As any other"
              value={targets.get(value)}
              onFocus={() => useActiveValue.setState(value, true)}
              onChange={(becomes) => onChange(withEntry(rule, value, becomes), `value ${value}`)}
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
          onFocus={() => useActiveValue.setState(undefined, true)}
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
