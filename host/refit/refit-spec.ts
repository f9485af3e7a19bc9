import { UsageFailure } from '../../spec/failure.ts';
import { type Change, fullName } from '../../spec/mapping/refit/change.ts';
import { type Orphan, orphansOf } from '../../spec/mapping/refit/orphans.ts';
import { replaceScan } from '../../spec/mapping/refit/replace-source.ts';
import { discard, placesFor, reattach } from '../../spec/mapping/refit/settle-orphan.ts';
import { switchTarget } from '../../spec/mapping/refit/switch-target.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { didYouMean } from '../../spec/names/did-you-mean.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { openReport } from '../report/open-report.ts';
import { openSpec } from '../spec/open-spec.ts';
import { linkToReport } from '../spec/report-link.ts';
import { saveChanged } from '../spec/save-spec.ts';
import { chooseTarget } from '../targets/choose-target.ts';

export interface RefitRequest {
  readonly report?: string;
  /** A built-in id, or a model's CSV file. */
  readonly target?: string;
  /** Each is `orphan=place`, such as `patients.csv.SEX=GENDER`. */
  readonly attach?: readonly string[];
  readonly discard?: readonly string[];
  /** Without it, nothing is written. */
  readonly apply?: boolean;
}

export interface RefitOutcome {
  readonly sourceChanges?: readonly Change[];
  readonly targetChanges?: readonly Change[];
  readonly orphans: readonly Orphan[];
}

export async function refitSpec(path: string, request: RefitRequest): Promise<RefitOutcome> {
  const opened = await openSpec(path);
  const report = request.report === undefined ? undefined : await openReport(request.report);
  const choice = request.target === undefined ? undefined : await chooseTarget(request.target);

  const rescanned = report && replaceScan(opened.spec, report.overview);
  const switched = choice && switchTarget(rescanned?.spec ?? opened.spec, opened.model, choice);
  let { spec } = switched ?? rescanned ?? opened;
  if (request.report !== undefined) {
    spec = { ...spec, report: await linkToReport(path, request.report) };
  }
  const model = withStemTable(choice?.model ?? opened.model, spec);

  for (const order of request.attach ?? []) spec = attach(spec, model, order);
  for (const name of request.discard ?? []) {
    spec = orphansNamed(name, orphansOf(spec, model)).reduce(discard, spec);
  }

  if (request.apply) await saveChanged(opened, spec);
  const orphans = orphansOf(spec, model);
  return { sourceChanges: rescanned?.changes, targetChanges: switched?.changes, orphans };
}

function attach(spec: Spec, model: TargetModel, order: string): Spec {
  const [, name, wanted] = /^(.+?)\s*=\s*([^=]+)$/.exec(order) ?? [];
  if (!name || !wanted) {
    throw new UsageFailure('Write --attach as TABLE=NEW_TABLE or TABLE.FIELD=NEW_FIELD.');
  }
  return orphansNamed(name, orphansOf(spec, model)).reduce((each, orphan) => {
    const places = placesFor(each, model, orphan);
    const place = places.find((it) => it === wanted) ?? places.find((it) => sameName(it, wanted));
    if (place !== undefined) return reattach(each, orphan, place);
    const needed = orphan.field === undefined ? 'a table' : `a free field of ${orphan.table}`;
    throw new UsageFailure(
      `"${wanted}" is not ${needed} in the ${orphan.side}.${didYouMean(wanted, places)}`,
    );
  }, spec);
}

/** A field of the stem table is missing on both sides. */
function orphansNamed(name: string, orphans: readonly Orphan[]): Orphan[] {
  const named = orphans.filter((orphan) => sameName(fullName(orphan), name));
  if (named.length > 0) return named;
  const remedy = didYouMean(name, orphans.map(fullName)) || ' Leave it out to see the list.';
  throw new UsageFailure(`"${name}" is not an orphan.${remedy}`);
}
