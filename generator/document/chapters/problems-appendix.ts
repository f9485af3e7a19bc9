import { counted } from '../../../spec/counted.ts';
import type { DisclosedReport } from '../../../spec/disclosure/disclosed-report.ts';
import { groupBy } from '../../../spec/group-by.ts';
import { checkSpec } from '../../../spec/mapping/check/check-spec.ts';
import { describePlace } from '../../../spec/mapping/check/describe-place.ts';
import type { Problem, Severity } from '../../../spec/mapping/check/problem.ts';
import { checkProfile } from '../../../spec/mapping/check/profile/check-profile.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { ANCHORS } from '../anchors.ts';
import type { Block, Cell, Chapter } from '../document-model.ts';
import { paragraph, quiet } from '../text.ts';

const SECTIONS: readonly { severity: Severity; title: string; meaning: string }[] = [
  { severity: 'error', title: 'Errors', meaning: 'Mistakes that keep the load from running' },
  { severity: 'todo', title: 'To do', meaning: 'What the load still needs before it can run' },
  { severity: 'warning', title: 'Warnings', meaning: 'The load runs in spite of these' },
];

/** A spec that is all prose has a problem at every arrow, and would double its document. */
const MOST_ROWS = 100;
const MOST_PLACES = 6;

/** Some problems quote the report's values, so they are found from what may be disclosed alone. */
export function openProblems(spec: Spec, model: TargetModel, report?: DisclosedReport): Problem[] {
  const profiles = report && new Map(report.tables.map((table) => [table.name, table]));
  const inValues = profiles ? checkProfile(spec, model, profiles) : [];
  return [...checkSpec(spec, model), ...inValues];
}

export function problemsAppendix(problems: readonly Problem[]): Chapter {
  const blocks = SECTIONS.flatMap(({ severity, title, meaning }): Block[] => {
    const own = problems.filter((problem) => problem.severity === severity);
    if (own.length === 0) return [];
    const kinds = groupBy(own, ({ message }) => message);
    const rest = kinds.slice(MOST_ROWS).flat().length;
    const more = rest > 0 ? ` The last ${rest} are left out here; “warren check” lists all.` : '';
    return [
      { kind: 'heading', level: 2, text: title },
      paragraph([`${meaning}: ${counted(own.length, 'problem')}.${more}`]),
      {
        kind: 'table',
        columns: [
          { title: 'Where', weight: 48 },
          { title: 'Problem', weight: 52 },
        ],
        rows: kinds.slice(0, MOST_ROWS).map((alike) => [placesCell(alike), [[alike[0].message]]]),
      },
    ];
  });
  return {
    title: 'Appendix: open problems',
    anchor: ANCHORS.problems,
    blocks: blocks.length > 0 ? blocks : [paragraph(['The spec has no open problems.'])],
  };
}

function placesCell(problems: readonly Problem[]): Cell {
  const more = problems.length - MOST_PLACES;
  return [
    ...problems.slice(0, MOST_PLACES).map(({ place }) => [describePlace(place)]),
    ...(more > 0 ? [[quiet(`and ${counted(more, 'other place')}`)]] : []),
  ];
}
