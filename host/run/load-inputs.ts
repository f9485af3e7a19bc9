import type { TextSource } from '../../loader/source/text-source.ts';
import type { Vocabulary } from '../../loader/vocabulary.ts';
import { WITHOUT_VOCABULARY, withoutVocabulary } from '../../spec/concepts/without-vocabulary.ts';
import type { Project } from '../spec/open-spec.ts';
import { requireRunnable } from '../spec/require-runnable.ts';
import { type FittedPlan, fitPlan } from './fit-plan.ts';
import { openSource, openVocabulary } from './open-inputs.ts';
import type { Places } from './places.ts';
import { snapshotIfShared } from './shared-file.ts';

/** What a load reads, with the plan that fits it. */
interface LoadInputs extends FittedPlan {
  readonly source: TextSource;
  readonly vocabulary?: Vocabulary;
  /** The tables that it reads from the very file that it loads. */
  readonly tablesInTarget: readonly string[];
  readonly skipsLookups: boolean;
  readonly warnings: readonly string[];
}

/** Told of each thing as it is opened, so that it is closed also where a later one fails. */
type OnOpened = (opened: Pick<TextSource, 'close'> | undefined) => void;

export async function openLoadInputs(
  project: Project,
  places: Places,
  { out, full }: { readonly out: string; readonly full?: boolean },
  onOpened: OnOpened,
): Promise<LoadInputs> {
  const warnings = requireRunnable(project);
  const sourceCopy = await snapshotIfShared(places.source, out);
  onOpened(sourceCopy);
  const vocabularyCopy = await snapshotIfShared(places.vocabulary, out);
  onOpened(vocabularyCopy);
  const source = await openSource(sourceCopy?.values ?? places.source ?? {}, project.spec.source);
  onOpened(source);
  const vocabulary =
    places.vocabulary && (await openVocabulary(vocabularyCopy?.values ?? places.vocabulary));
  onOpened(vocabulary?.source);

  const spec = vocabulary ? project.spec : withoutVocabulary(project.spec);
  const skipsLookups = spec !== project.spec;
  const { plan, sources } = await fitPlan({ ...project, spec }, source, vocabulary, full);
  return {
    plan,
    sources,
    source,
    vocabulary,
    tablesInTarget: [
      ...(sourceCopy ? sources.flatMap(({ table }) => table?.name ?? []) : []),
      ...(vocabularyCopy ? (vocabulary?.tables ?? []) : []),
    ],
    skipsLookups,
    warnings: [...warnings, ...(skipsLookups ? [WITHOUT_VOCABULARY] : []), ...plan.warnings],
  };
}
