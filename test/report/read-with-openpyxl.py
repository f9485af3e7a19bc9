"""Prints a WhiteRabbit report's tables, fields and values as JSON, read without any Warren code."""

import json
import sys
import warnings

import openpyxl

warnings.simplefilter("ignore")
workbook = openpyxl.load_workbook(sys.argv[1])
header, *rows = workbook.worksheets[0].values
tables = {}

for row in rows:
    cells = dict(zip(header, row))
    if not cells["Table"]:
        continue
    fields = tables.setdefault(cells["Table"], [])
    sheet = cells["Table"][:31]
    values = []
    if sheet in workbook:
        column = 2 * len(fields) + 1
        pairs = workbook[sheet].iter_rows(min_row=2, min_col=column, max_col=column + 1)
        values = [
            {"value": value.value or "", "count": count.value}
            for value, count in pairs
            if count.value not in (None, "")
        ]
    fields.append(
        {
            "name": cells["Field"].lstrip("\ufeff"),
            "type": cells["Type"],
            "description": cells.get("Description") or "",
            "maxLength": cells["Max length"],
            "fractionEmpty": cells.get("Fraction empty"),
            "values": values,
        }
    )

json.dump(tables, sys.stdout)
