import type { TableEntry } from '../../engines/engine.ts';
import { withSource } from '../../scanner/with-source.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';

/** Every table of the source. It fails, with the cause, if the source cannot be reached. */
export function listSourceTables(values: ScanValues): Promise<TableEntry[]> {
  return withSource(parseScanSettings({ ...values, TABLES_TO_SCAN: '*' }), async ({ chosen }) =>
    chosen.map(({ name, isView, bytes, estimatedRows }) => ({
      name,
      isView,
      bytes,
      estimatedRows,
    })),
  );
}
