import type { Query } from '../../plan/tree/nodes.ts';
import { printQuery } from '../print-query.ts';
import { type Printer, printComment } from '../printer.ts';

/** A command that stops the script if the query has a row, with the text of its `problem`. */
export function refusing(problems: Query, when: string, printer: Printer): string {
  const { dialect } = printer;
  const comment = printComment(`This fails if ${when}.`, dialect);
  return comment + dialect.commands.refuse(printQuery(problems, printer));
}
