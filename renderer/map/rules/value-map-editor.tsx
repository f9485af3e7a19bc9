import { Progress, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { codeLabels } from '../../../spec/dictionary/code-labels.ts';
import type { SourceField } from '../../../spec/mapping/spec.ts';
import { type Coverage, valueCoverage } from '../../../spec/mapping/value-coverage.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { useTableProfile } from '../../report/use-report.ts';
import { ValueText } from '../../report/value-text.tsx';
import { formatRoughly, formatShare } from '../../widgets/figures.ts';
import { FirstFew } from '../../widgets/first-few.tsx';
import { LiteralInput } from './literal-input.tsx';
import classes from './rules.module.css';
import { useActiveValue, type ValueMap, withEntry } from './value-map.ts';

interface ValueMapProps {
  readonly field?: TargetField;
  /** The field whose scanned values are offered. */
  readonly source?: { readonly table: string; readonly field: SourceField };
  readonly rule: ValueMap;
  readonly onChange: (rule: ValueMap, input: string) => void;
}

/** Offers the scanned values. One enters the spec only once it is given something to become. */
export function ValueMapEditor({ field, source, rule, onChange }: ValueMapProps): ReactNode {
  const table = useTableProfile(source?.table).data;
  const profile = findByName(table?.fields ?? [], source?.field.name ?? '');
  const scanned = profile?.listedAs === 'values' ? profile.values : [];
  const labelOf = codeLabels(source?.field);
  const counts = new Map(scanned.map(({ value, count }) => [value, count]));
  const targets = new Map(rule.entries.map(({ from, to }) => [from, to]));
  // A row stays while its input is emptied to be typed anew.
  const [held, setHeld] = useState(() => [...targets.keys()]);
  const values = [...new Set([...counts.keys(), ...held, ...targets.keys()])];
  const coverage = profile && valueCoverage([...targets.keys()], profile, table?.rowsChecked);
  const [hasAdded, setHasAdded] = useState(false);

  useEffect(() => () => useActiveValue.setState(undefined, true), []);

  return (
    <div>
      {coverage && <CoverageBar {...coverage} />}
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

function CoverageBar({ covered, unlisted }: Coverage): ReactNode {
  return (
    <div className={classes.coverage}>
      <Progress
        aria-hidden
        value={100 * covered}
        color="var(--success)"
        size={5}
        transitionDuration={0}
      />
      <Text size="xs" c="dimmed" role="status">
        Covers {formatShare(covered)} of the rows with a value.
        {unlisted > 0 && ` The report does not list those of ${formatShare(unlisted)}.`}
      </Text>
    </div>
  );
}
