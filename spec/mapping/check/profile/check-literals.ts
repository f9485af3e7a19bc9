import { replaceSpans, spellText } from '../../../expression/spelling.ts';
import { nodesOf, type Typed } from '../../../expression/typed.ts';
import type { TableProfile } from '../../../profile/scan-report.ts';
import type { SpecChange } from '../../edits/spec-change.ts';
import type { Problem } from '../problem.ts';
import { findSlip } from './find-slip.ts';
import { listedField } from './listed-field.ts';
import { EQUALITIES, literalsOf } from './value-filters.ts';

/** Where an expression is written, and how to write another in its place. */
interface Site extends Pick<Problem, 'place' | 'step'> {
  readonly part: NonNullable<Problem['within']>['part'];
  readonly text: string;
  readonly rewrite?: (text: string) => SpecChange;
}

/** The literals that an expression compares a field with, and that the report never saw there. */
export function checkLiterals(expression: Typed, table: TableProfile, site: Site): Problem[] {
  const { part, text, rewrite, place, step } = site;
  // `case X when …` becomes comparisons that share their nodes.
  const comparisons = new Set(
    nodesOf(expression).filter((node) => node.kind === 'call' && EQUALITIES.includes(node.name)),
  );

  return [...comparisons].flatMap((node) => {
    const args = node.kind === 'call' ? node.args : [];
    const field = listedField(
      args.find(({ kind }) => kind !== 'literal'),
      table,
    );
    const taken = new Set(literalsOf(node));
    return args.flatMap((arg): Problem[] => {
      const slip = field && arg.kind === 'literal' && findSlip(arg.value ?? '', field, taken);
      // A parameter is a literal too, but is not written as one.
      if (!slip || text[arg.start] !== "'") return [];
      const { start, end } = arg;
      const mended = replaceSpans(text, [arg], spellText(slip.meant ?? ''));
      const fixes =
        rewrite && slip.meant !== undefined
          ? [{ label: `Change it to "${slip.meant}"`, changes: [rewrite(mended)] }]
          : [];
      const within = { part, text, start, end };
      return [{ severity: 'warning', message: slip.message, place, step, within, fixes }];
    });
  });
}
