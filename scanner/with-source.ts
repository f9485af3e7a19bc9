import { DELIMITED_FILES } from '../spec/scan/catalogue.ts';
import { checkInDatabase } from '../spec/scan/in-database.ts';
import type { ScanSettings } from '../spec/scan/scan-settings.ts';
import { delimitedSource } from './files/source-files.ts';
import type { TableSource } from './tables/source-table.ts';

/** Opens the source, whatever its kind, for as long as the work takes. */
export async function withSource<Result>(
  settings: ScanSettings,
  work: (source: TableSource) => Promise<Result>,
): Promise<Result> {
  checkInDatabase(settings);
  if (settings.source.type.name === DELIMITED_FILES) return work(delimitedSource(settings));
  const { withEngine } = await import('../engines/with-engine.ts');
  const { engineSource } = await import('./engine/engine-source.ts');
  return withEngine(settings.source, async (engine, signal) =>
    work({ ...(await engineSource(engine, settings)), signal }),
  );
}
