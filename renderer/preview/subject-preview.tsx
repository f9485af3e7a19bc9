import { Loader, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Spec } from '../../spec/mapping/spec.ts';
import { describeFailure } from '../api/failures.ts';
import { useDeliver, usePlaces } from '../deliver/deliver-state.ts';
import { DialectSelect } from '../deliver/outputs/dialect-select.tsx';
import { pickPath } from '../paths/pick-path.tsx';
import { formatCount } from '../widgets/figures.ts';
import { Warnings } from '../widgets/warnings.tsx';
import classes from './preview.module.css';
import { PreviewRows } from './preview-rows.tsx';
import { PreviewSql } from './preview-sql.tsx';
import { usePreviewState } from './preview-state.ts';
import { type Preview, type Subject, usePreview } from './use-preview.ts';

interface SubjectPreviewProps {
  readonly spec: Spec;
  readonly subject: Subject;
  /** The target field whose column stands out. */
  readonly field?: string;
}

export function SubjectPreview({ spec, subject, field }: SubjectPreviewProps): ReactNode {
  const { view, wantsFake } = usePreviewState();
  const { source } = usePlaces(spec);
  const { data, error, isFetching } = usePreview(
    spec,
    subject,
    (!wantsFake && source) || undefined,
  );
  const shown = error ? undefined : data;

  return (
    <>
      <p className={classes.summary} role="status">
        {shown && summaryOf(shown, 'relation' in subject)}
      </p>
      <div className={classes.controls}>
        {isFetching && <Loader size={12} aria-hidden />}
        {view === 'sql' ? <DialectSelect /> : <SourceChoice source={source} />}
        <SegmentedControl<typeof view>
          aria-label="Preview of"
          value={view}
          onChange={(chosen) => usePreviewState.setState({ view: chosen })}
          data={[
            { value: 'rows', label: 'Rows' },
            { value: 'sql', label: 'SQL' },
          ]}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div className={classes.body} tabIndex={0} aria-busy={isFetching}>
        {!!error && <p className={classes.empty}>No preview yet. {describeFailure(error)}</p>}
        {shown && view === 'sql' && <PreviewSql sql={shown.sql} />}
        {shown && view === 'rows' && <PreviewRows preview={shown} field={field} />}
      </div>
      {!!shown?.notes.length && (
        <div className={classes.notes}>
          <Warnings warnings={shown.notes} areNotes atFirst={1} />
        </div>
      )}
    </>
  );
}

function summaryOf({ ledger }: Preview, isRelation: boolean): string {
  if (!ledger) return '';
  const { read, added, loaded, merged, filtered, rejected } = ledger;
  const fates = { added, merged, filtered, rejected };
  return [
    `${formatCount(read)} read`,
    ...Object.entries(fates).flatMap(([fate, rows]) =>
      rows > 0 ? `${formatCount(rows)} ${fate}` : [],
    ),
    `${formatCount(loaded)} ${isRelation ? 'given' : 'loaded'}`,
  ].join(' · ');
}

/** The source is the one of the Load pane, where a database's URL can be given too. */
function SourceChoice({ source }: { readonly source: string }): ReactNode {
  const wantsFake = usePreviewState((state) => state.wantsFake);

  async function choose(): Promise<void> {
    const path = await pickPath({ title: 'Choose the folder of the source', kind: 'folder' });
    if (!path) return;
    useDeliver.setState({ source: path });
    usePreviewState.setState({ wantsFake: false });
  }

  return (
    <SegmentedControl
      aria-label="Rows from"
      value={wantsFake || !source ? 'fake' : 'source'}
      onChange={(chosen) => {
        if (!source) void choose();
        else usePreviewState.setState({ wantsFake: chosen === 'fake' });
      }}
      data={[
        { value: 'fake', label: 'Fake data' },
        { value: 'source', label: source ? 'Real source' : 'Real source…' },
      ]}
    />
  );
}
