import { makeFakeData } from '../../../host/fake/make-fake-data.ts';
import { csv } from '../../csv.ts';
import { scan } from '../../scan/scan.ts';

/** Scans two files that join, and makes 1,200 rows of each at the URL. */
export async function fakeInto(out) {
  const visit = (at) => `P${100 + (at % 60)},${13 + (at % 11)}/01/2020,${at % 7 ? '12.50' : ''}`;
  const { path } = await scan({
    'patients.csv': csv('patient_id,ward', 60, (at) => `P${100 + at},O'Neil-é`),
    'visits.csv': csv('patient_id,seen,cost', 600, visit),
  });
  return makeFakeData({ report: path, out, rows: 1200 });
}
