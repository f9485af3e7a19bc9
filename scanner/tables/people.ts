import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Counting, Parent } from '../../spec/disclosure/person-key.ts';
import { ConnectionFailure, Failure, isLastingFailure } from '../../spec/failure.ts';
import { bareKeySql, type KeySql, personSql } from '../stores/person-sql.ts';
import { databaseOf, type SourceTable } from './source-table.ts';

/** A relation, and the SQL for the person of each of its rows. */
interface RowsOfPeople {
  readonly relation: string;
  readonly person?: string;
  /** As it turned out: a parent that is unreadable, or that matches no row, is of no use. */
  readonly counting: Counting;
}

export type PeopleFinder = (
  db: DuckDb,
  table: SourceTable,
  relation: string,
  counting: Counting,
) => Promise<RowsOfPeople>;

/** The second is slower, so it is tried only where the first matches no row. */
const KEY_READINGS: readonly KeySql[] = [personSql, bareKeySql];

/** Each parent gets one link: a relation from its key to its person. */
export function peopleFinder(tables: readonly SourceTable[]): PeopleFinder {
  const links = new Map<string, Promise<string | undefined>>();
  let made = 0;

  async function createLink(
    db: DuckDb,
    parent: Parent,
    keySql: KeySql,
    name: string,
  ): Promise<string | undefined> {
    const table = tables.find((it) => it.name === parent.table);
    if (!table) return undefined;
    try {
      const { counting } = parent;
      const fields = counting.by === 'rows' ? [parent.field] : [parent.field, counting.field];
      const { keep, dialect } = databaseOf(table, db);
      const { result } = await table.read(db, { fields }, async (rows) => {
        const { relation, person } = await findPeople(db, table, rows.relation, counting);
        const link = `select ${keySql(dialect, columnAt(parent.field))} as parent_key,
          min(${person}) as parent_person from ${relation} as own group by 1`;
        return keep(name, link);
      });
      return result;
    } catch (error) {
      if (isLastingFailure(error)) return undefined;
      throw error;
    }
  }

  async function linkTo(db: DuckDb, parent: Parent, keySql: KeySql): Promise<string | undefined> {
    const id = JSON.stringify([parent, KEY_READINGS.indexOf(keySql)]);
    if (!links.has(id)) links.set(id, createLink(db, parent, keySql, `link_${made++}`));
    return links.get(id)?.catch((error) => {
      // The next table asks for the parent again.
      links.delete(id);
      throw error;
    });
  }

  const findPeople: PeopleFinder = async (db, table, relation, counting) => {
    if (counting.by === 'rows') return { relation, counting };
    const { query, dialect } = databaseOf(table, db);
    const key = columnAt(counting.field);
    const person = personSql(dialect, key);
    if (counting.by !== 'person of parent') return { relation, person, counting };

    for (const keySql of KEY_READINGS) {
      const link = await linkTo(db, counting.parent, keySql).catch((error) => {
        if (!(error instanceof Failure)) throw error;
        throw new ConnectionFailure(`${table.name} counts its people in ${error.message}`);
      });
      if (!link) break;
      const toLink = `join ${link} as link on parent_key = ${keySql(dialect, key)}`;
      const matches = await query(`select 1 from ${relation} as own ${toLink} limit 1`);
      if (matches.length === 0) continue;
      const linked = `(select own.*, parent_person as linked from ${relation} as own left ${toLink})`;
      return { relation: linked, person: 'linked', counting };
    }
    return { relation, person, counting: { by: 'parent record', field: counting.field } };
  };
  return findPeople;
}
