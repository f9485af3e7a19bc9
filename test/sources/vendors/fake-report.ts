import { makeFakeData } from '../../../host/fake/make-fake-data.ts';
import { scan } from '../../scan/scan.ts';

const listOf = (length, make) => Array.from({ length }, (_, at) => make(at)).join('\n');

/** Scans two files that join, and makes 1,200 rows of each at the URL. */
export async function fakeInto(out) {
  const day = (at) => `${13 + (at % 11)}/01/2020`;
  const { path } = await scan({
    'patients.csv': `patient_id,ward\n${listOf(60, (at) => `P${100 + at},O'Neil-é`)}`,
    'visits.csv': `patient_id,seen,cost\n${listOf(
      600,
      (at) => `P${100 + (at % 60)},${day(at)},${at % 7 ? '12.50' : ''}`,
    )}`,
  });
  return makeFakeData({ report: path, out, rows: 1200 });
}
