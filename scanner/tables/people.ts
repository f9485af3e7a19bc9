import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Counting, Parent } from '../../spec/disclosure/person-key.ts';
import { ConnectionFailure, Failure, isLastingFailure } from '../../spec/failure.ts';
import { personSql } from '../stores/person-sql.ts';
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

/** Each parent gets one link: a relation from its key to its person. */
export function peopleFinder(tables: readonly SourceTable[]): PeopleFinder {
  const links = new Map<string, Promise<string | undefined>>();
  let made = 0;

  async function createLink(db: DuckDb, parent: Parent, name: string): Promise<string | undefined> {
    const table = tables.find((it) => it.name === parent.table);
    if (!table) return undefined;
    try {
      const { counting } = parent;
      const fields = counting.by === 'rows' ? [parent.field] : [parent.field, counting.field];
      const { keep, dialect } = databaseOf(table, db);
      const { result } = await table.read(db, { fields }, async (rows) => {
        const { relation, person } = await findPeople(db, table, rows.relation, counting);
        const link = `select ${personSql(dialect, columnAt(parent.field))} as parent_key,
          min(${person}) as parent_person from ${relation} as own group by 1`;
        return keep(name, link);
      });
      return result;
    } catch (error) {
      if (isLastingFailure(error)) return undefined;
      throw error;
    }
  }

  const findPeople: PeopleFinder = async (db, table, relation, counting) => {
    if (counting.by === 'rows') return { relation, counting };
    const { query, dialect } = databaseOf(table, db);
    const key = personSql(dialect, columnAt(counting.field));
    if (counting.by !== 'person of parent') return { relation, person: key, counting };

    const id = JSON.stringify(counting.parent);
    if (!links.has(id)) links.set(id, createLink(db, counting.parent, `link_${made++}`));
    const link = await links.get(id)?.catch((error) => {
      // The next table asks for the parent again.
      links.delete(id);
      if (!(error instanceof Failure)) throw error;
      throw new ConnectionFailure(`${table.name} counts its people in ${error.message}`);
    });
    const toLink = `join ${link} as link on parent_key = ${key}`;
    const matches = link && (await query(`select 1 from ${relation} as own ${toLink} limit 1`));
    if (!matches?.length) {
      return { relation, person: key, counting: { by: 'parent record', field: counting.field } };
    }
    const linked = `(select own.*, parent_person as linked from ${relation} as own left ${toLink})`;
    return { relation: linked, person: 'linked', counting };
  };
  return findPeople;
}
