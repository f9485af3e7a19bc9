import { statSync } from 'node:fs';
import { oneAtATime } from '../../engines/one-at-a-time.ts';
import { openPreviewer, type Previewer } from '../../loader/preview/previewer.ts';
import type { TextSource, TextTable } from '../../loader/source/text-source.ts';
import type { Vocabulary } from '../../loader/vocabulary.ts';
import type { SourceTable } from '../../spec/mapping/spec.ts';
import { openSource, openVocabulary } from '../run/open-inputs.ts';
import type { Places } from '../run/places.ts';
import type { Project } from '../spec/open-spec.ts';
import { fakeSource, tablesToFake } from './fake-source.ts';

interface WarmInputs {
  readonly source: TextSource;
  readonly vocabulary?: Vocabulary;
  readonly previewer: Previewer;
}

interface Warm extends WarmInputs {
  readonly places: string;
  /** Of the files behind it. */
  version(): Promise<string>;
  readonly openedVersion: string;
}

/** After this, patients' rows leave the memory and the connections are closed. */
const IDLE_MS = 10 * 60_000;

let warm: Warm | undefined;
const inTurn = oneAtATime();
let idle: NodeJS.Timeout | undefined;

/** Keeps the inputs open until they change. Without a source, it makes one up from the report. */
export function withWarmInputs<Result>(
  places: Places,
  project: Project,
  work: (inputs: WarmInputs) => Promise<Result>,
): Promise<Result> {
  clearTimeout(idle);
  idle = setTimeout(closePreviews, IDLE_MS).unref();
  return inTurn(async () => {
    const made = places.source ? [] : [project.reportPath, tablesToFake(project)];
    const key = JSON.stringify([places, made, howRead(project.spec.source)]);
    if (warm?.places !== key || (await warm.version()) !== warm.openedVersion) {
      await close();
      warm = await open(places, project, key);
    }
    return work(warm);
  });
}

export function closePreviews(): Promise<void> {
  return inTurn(close);
}

async function open(places: Places, project: Project, key: string): Promise<Warm> {
  const { reportPath = '', spec } = project;
  const source = places.source
    ? await openSource(places.source, spec.source)
    : await fakeSource(reportPath, tablesToFake(project));
  let vocabulary: Vocabulary | undefined;
  try {
    vocabulary = places.vocabulary && (await openVocabulary(places.vocabulary));
    const paths = places.source ? source.paths : [reportPath];
    const version = async (): Promise<string> =>
      JSON.stringify([paths.map(changeTime), await vocabulary?.version('concept')]);
    return {
      places: key,
      vocabulary,
      version,
      openedVersion: await version(),
      source: remembering(source),
      previewer: await openPreviewer(source, vocabulary),
    };
  } catch (error) {
    await Promise.allSettled([source.close(), vocabulary?.source?.close()]);
    throw error;
  }
}

async function close(): Promise<void> {
  const closing = warm;
  warm = undefined;
  // The source goes first, since the previewer waits for a read that is under way.
  await Promise.allSettled([closing?.source.close(), closing?.vocabulary?.source?.close()]);
  await closing?.previewer.close();
}

/** A source is opened for the tables that the spec declares as raw JSON, if it has any. */
function howRead(declared: readonly SourceTable[]): unknown[] {
  return declared.some(({ json }) => json) ? declared.map(({ name, json }) => [name, json]) : [];
}

function changeTime(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ctimeMs;
}

function remembering(source: TextSource): TextSource {
  const opened = new Map<string, TextTable>();
  return {
    ...source,
    async open(name): Promise<TextTable> {
      const table = opened.get(name) ?? (await source.open(name));
      opened.set(name, table);
      return table;
    },
  };
}
