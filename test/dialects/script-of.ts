import { renderSql } from '../../host/generate/sql.ts';
import { projectFor } from '../spec-text.ts';
import { CASES } from './cases.ts';

export async function scriptOf(parts, dialect, options = {}, render = renderSql) {
  return (await render(await projectFor(parts), { dialect, isOneFile: true, ...options })).output;
}

/** A spec whose one field is filled by the expression. */
export const withField = (expression, more = {}) => ({
  tables: { t: { value: 'text' } },
  mappings: [{ from: 's', to: 't', fields: { value: { expression } }, ...more }],
});

export const ERAS = CASES['concepts, the stem table and an era'].parts;
