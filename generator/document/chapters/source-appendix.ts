import { counted } from '../../../spec/counted.ts';
import { codeLabels } from '../../../spec/dictionary/code-labels.ts';
import { commonestValue } from '../../../spec/disclosure/commonest-value.ts';
import type { DisclosedReport } from '../../../spec/disclosure/disclosed-report.ts';
import { jsonSentence } from '../../../spec/entities/json-source.ts';
import { type Group, groupBy } from '../../../spec/group-by.ts';
import type { SourceField, SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import type { FieldProfile, TableProfile } from '../../../spec/profile/scan-report.ts';
import { ANCHORS } from '../anchors.ts';
import type { Block, Cell, Chapter } from '../document-model.ts';
import { labelled, paragraph, prose, quiet, strong } from '../text.ts';

const LONGEST_VALUE = 120;
/** GitHub shows no Markdown file of more than 512 KB. */
const MOST_FIELDS_IN_A_CHAPTER = 2500;

export function sourceAppendix(
  source: readonly SourceTable[],
  report?: DisclosedReport,
): Chapter[] {
  const introduction = report
    ? 'A value is shown only where the disclosure rules allow it.'
    : 'This document was made without a scan report, so it shows no values.';
  const parts = inParts(source.filter(isWorthListing));
  return parts.map((tables, index) => ({
    title: `Appendix: source tables${parts.length > 1 ? `, part ${index + 1}` : ''}`,
    anchor: index > 0 ? `${ANCHORS.sources}_${index + 1}` : ANCHORS.sources,
    blocks: [
      paragraph([introduction]),
      ...tables.flatMap((table) =>
        tableBlocks(table, findByName(report?.tables ?? [], table.name)),
      ),
    ],
  }));
}

function inParts(tables: readonly SourceTable[]): Group<SourceTable>[] {
  let fieldsBefore = 0;
  return groupBy(tables, ({ fields }) => {
    const part = Math.floor(fieldsBefore / MOST_FIELDS_IN_A_CHAPTER);
    fieldsBefore += fields.length;
    return String(part);
  });
}

/** The stem table is no part of the source, but a comment on it must not be lost. */
function isWorthListing(table: SourceTable): boolean {
  return !table.stem || [table, ...table.fields].some(({ comment }) => comment !== '');
}

function tableBlocks(table: SourceTable, profile: TableProfile | undefined): Block[] {
  const rows = profile?.rows === undefined ? '' : `${counted(profile.rows, 'row')}, `;
  const introduction = [
    [quiet(`${rows}${counted(table.fields.length, 'field')}`)],
    ...(table.optional ? [[quiet('A source may lack this table.')]] : []),
    ...(table.json ? [[quiet(jsonSentence(table.json))]] : []),
    ...prose(table.description),
    ...prose(table.comment, strong('Comment')),
  ];
  return [
    { kind: 'heading', level: 2, text: table.name },
    ...introduction.map(paragraph),
    {
      kind: 'table',
      columns: [
        { title: 'Field', weight: 27 },
        { title: 'Type', weight: 18 },
        { title: 'Most freq. value', weight: profile ? 24 : 16 },
        { title: 'Comment', weight: profile ? 31 : 39 },
      ],
      rows: table.fields.map((field) =>
        fieldRow(field, findByName(profile?.fields ?? [], field.name)),
      ),
    },
  ];
}

function fieldRow(field: SourceField, profile: FieldProfile | undefined): Cell[] {
  return [
    [[field.name], ...(field.optional ? [[quiet('optional')]] : [])],
    [[field.type], ...(field.format ? [[quiet(field.format)]] : [])],
    profile ? valueCell(profile, field) : [],
    [...prose(field.description), ...prose(field.comment)],
  ];
}

function valueCell(profile: FieldProfile, field: SourceField): Cell {
  if (profile.disclosure?.decision === 'withheld') return [[quiet('withheld')]];
  if (profile.listedAs === 'words') return [[quiet('free text')]];
  const value = commonestValue(profile);
  if (value === undefined) return [[quiet('none listed')]];
  if (value.trim() === '') return [[quiet('empty')]];
  const shown = [...value].slice(0, LONGEST_VALUE).join('');
  return [labelled(shown === value ? value : `${shown}…`, codeLabels(field)(value))];
}
