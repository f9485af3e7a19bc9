import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { RowPicker } from '../files/pick-rows.ts';
import { type Catalogue, placeOf } from './catalogue.ts';
import { expandRdc, expandRle } from './decompress.ts';
import type { Header } from './header.ts';
import type { Page } from './pages.ts';

/** The row starts at `at`, and is valid during the call. */
type VisitRow = (bytes: Buffer, at: number) => void;

const PADDING = [0, 0x20202020];

/** Returns a function that visits a page's picked rows, and says how many rows the page has. */
export function pageRows(
  header: Header,
  { rowLength, compression, places }: Catalogue,
  picker: RowPicker,
  visit: VisitRow,
): (page: Page) => number {
  requireWithin(LIMITS.row, rowLength);
  const expand = compression === 'rdc' ? expandRdc : expandRle;
  const expanded = Buffer.alloc(rowLength);

  function visitSubheaders(page: Page): number {
    let rows = 0;
    for (const subheader of page.subheaders) {
      const { at, length, isCompressed, mayBeRow } = subheader;
      const isRow =
        isCompressed || (mayBeRow && length === rowLength && !places.has(placeOf(page, subheader)));
      if (!isRow) continue;
      rows++;
      if (!picker.takes()) continue;
      if (!isCompressed) visit(page.bytes, at);
      else if (expand(page.bytes, at, at + length, expanded) === rowLength) visit(expanded, 0);
      else throw new Error('A compressed row has the wrong length.');
    }
    return rows;
  }

  function visitPlainRows(page: Page): number {
    const { bytes, numbers, plainRows, pointersEnd } = page;
    if (plainRows <= 0) return 0;
    const isPadded =
      pointersEnd % 8 !== 0 &&
      (!header.isFromOtherProgram || PADDING.includes(numbers.u32(pointersEnd)));
    const start = pointersEnd + (isPadded ? 4 : 0);
    const end = start + plainRows * rowLength;
    if (end > bytes.length) throw new Error('The rows do not fit their page.');

    // A bit for each row follows the page's free space.
    const deletedAt = page.hasDeletedRows ? end + numbers.word(3 * header.word) : undefined;
    let rows = 0;
    for (let row = 0; row < plainRows; row++) {
      if (deletedAt && bytes.readUInt8(deletedAt + (row >> 3)) & (0x80 >> (row & 7))) continue;
      rows++;
      if (picker.takes()) visit(bytes, start + row * rowLength);
    }
    return rows;
  }

  return (page) => visitSubheaders(page) + visitPlainRows(page);
}
