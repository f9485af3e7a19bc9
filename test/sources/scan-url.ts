import { scan } from '../scan/scan.ts';

/** Scans the server, and reads the report back from its workbook. */
export function scanUrl(url: string, TABLES_TO_SCAN: string, values = {}) {
  return scan({}, { SERVER_LOCATION: url, TABLES_TO_SCAN, ...values });
}
