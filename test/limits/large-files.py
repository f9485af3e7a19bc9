"""Writes a file just within a limit: large-files.py KIND PATH SIZE...

These are too large to build in memory, and Python's zipfile writes the 64-bit records that they need.
"""

import itertools
import os
import sys
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

# Left free for the rest of the file.
MARGIN = 1_000_000
NOTE = 'Seen in the clinic today, and doing well. ' * 9


def row(cells):
    return f'<row>{"".join(cells)}</row>'


def text(value):
    return f'<c t="inlineStr"><is><t>{value}</t></is></c>'


def header(*names):
    return row(map(text, names))


def write_part(archive, name, start, pieces, end='', size=float('inf')):
    """Writes as many of the pieces as fit in `size`, and returns their number."""
    count = 0
    with archive.open(name, 'w', force_zip64=size > 2e9 and size != float('inf')) as part:
        size -= part.write(start.encode()) + len(end)
        for piece in pieces:
            size -= len(piece)
            if size < 0:
                break
            part.write(piece.encode())
            count += 1
        part.write(end.encode())
    return count


class Workbook:
    def __init__(self, path):
        self.archive = ZipFile(path, 'w', ZIP_DEFLATED, compresslevel=1)
        self.names = []

    def add_sheet(self, name, top, rows, size=float('inf')):
        start, end = f'<worksheet><sheetData>{top}', '</sheetData></worksheet>'
        write_part(self.archive, f'xl/{len(self.names)}.xml', start, rows, end, size)
        self.names.append(name)

    def close(self, links=''):
        sheets = ''.join(f'<sheet name="{it}" r:id="{at}"/>' for at, it in enumerate(self.names))
        links += ''.join(f'<Relationship Id="{at}" Target="{at}.xml"/>' for at in range(len(self.names)))
        self.archive.writestr('xl/workbook.xml', f'<workbook>{sheets}</workbook>')
        self.archive.writestr('xl/_rels/workbook.xml.rels', f'<Relationships>{links}</Relationships>')
        self.archive.close()


def excel(path, packed, unpacked):
    """A source of notes. Its first sheet is not packed, which makes up the file's size."""
    book = Workbook(path)
    notes = text(NOTE) * 5
    stored = packed * 0.98
    for method, size in (ZIP_STORED, stored), (ZIP_DEFLATED, unpacked - stored - MARGIN):
        book.archive.compression = method
        rows = (row([text(at), notes]) for at in itertools.count())
        book.add_sheet(f'notes{method}', header(*(f'note{at}' for at in range(6))), rows, size)
    book.close()


def sheets(path, count):
    """A source of short sheets, none of which says who its people are."""
    book = Workbook(path)
    for at in range(count):
        rows = (header(f'V{100_000 + 30 * at + it}', f'A0{it % 3}', it % 9) for it in range(30))
        book.add_sheet(f't{at}', header('visit_id', 'code', 'amount'), rows)
    book.close()


def shared_strings(path, size):
    """A source that uses each of its strings once."""
    book = Workbook(path)
    strings = (f'<si><t>{at} {NOTE[:100]}</t></si>' for at in itertools.count())
    count = write_part(book.archive, 'xl/strings.xml', '<sst>', strings, '</sst>', size)
    cells = lambda first: (f'<c t="s"><v>{first + at}</v></c>' for at in range(5))
    rows = (row(cells(first)) for first in range(0, count - 4, 5))
    book.add_sheet('notes', header(*(f'note{at}' for at in range(5))), rows)
    book.close('<Relationship Id="s" Type="/sharedStrings" Target="strings.xml"/>')


def close_report(book, fields):
    rows = (header(table, field) for table in list(book.names) for field in fields)
    book.add_sheet('Field Overview', header('Table', 'Field'), rows)
    book.close()


def report(path, packed, sheet):
    """Random values, which pack poorly. The first table fills its sheet, and others the file."""
    book = Workbook(path)
    fields = [f'field{at}' for at in range(20)]
    top = header(*(name for field in fields for name in (field, 'Frequency')))
    value = lambda: text(os.urandom(16).hex()) + '<c><v>30</v></c>'
    rows = (row(value() for _ in fields) for _ in itertools.count())
    book.add_sheet('t0', top, rows, sheet)
    while os.path.getsize(path) < packed - MARGIN:
        book.add_sheet(f't{len(book.names)}', top, itertools.islice(rows, 1000))
    close_report(book, fields)


def report_of_parts(path, parts):
    book = Workbook(path)
    for at in range(parts - 3):
        book.add_sheet(f't{at}', header('sex', 'Frequency'), [row([text('F'), '<c><v>30</v></c>'])])
    close_report(book, ['sex'])


def vocabulary(path, size):
    """A column that Warren does not read makes up the size, as 100 million concepts take too long."""
    top = 'concept_id concept_name domain_id vocabulary_id concept_class_id standard_concept concept_code'
    top += ' valid_start_date valid_end_date invalid_reason note\n'
    rest = '19700101\t20991231\t\t' + 'x' * 100_000
    lines = (f'{at}\tmale\tDrug\tV\tC\tS\t{at}\t{rest}\n' for at in itertools.count(1))
    with ZipFile(path, 'w', ZIP_DEFLATED, compresslevel=1) as archive:
        write_part(archive, 'CONCEPT.csv', top.replace(' ', '\t'), lines, size=size)


KINDS = {kind.__name__: kind for kind in (excel, sheets, shared_strings, report, report_of_parts, vocabulary)}
KINDS[sys.argv[1]](sys.argv[2], *map(int, sys.argv[3:]))
