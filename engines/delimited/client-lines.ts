import type { TextRecord } from './records.ts';

// What sqlcmd, SQL*Plus and psql print around the rows of a query.

const DASHES = /^ *-+ *$/;
const CLOSING_LINE =
  /^(\(\d+ rows?(\(s\))?( affected)?\)|\d+ rows? selected\.|SQL> spool off;?|Completion time: \d\S+)\s*$/i;

/** One dash in each field may be a row of missing values. */
export function isUnderline({ fields, text }: TextRecord): boolean {
  return fields.length > 1 && text.includes('--') && fields.every((field) => DASHES.test(field));
}

export function isClosingLine({ text }: TextRecord): boolean {
  return CLOSING_LINE.test(text);
}
