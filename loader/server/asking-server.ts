import { duckDbSession } from '../duckdb-session.ts';
import type { Question, Session } from '../session.ts';
import { fetchInto, type Link, sendStaged } from './exchange.ts';

/** DuckDB's `session`, which leaves what `askTarget` asks to the server, one question at a time. */
export async function askingServer(link: Link, session: Session): Promise<Session> {
  // A connection of its own, so that no build waits while the server works.
  const own = { ...link, db: await link.db.connect() };
  const local = await duckDbSession(own.db);
  let last: Promise<void> = Promise.resolve();
  const ask = (question: Question): Promise<void> => {
    const { table, query } = question;
    const { columns, sent } = question.inTarget;
    last = last.then(async () => {
      await local.run([{ kind: 'create-table', table, columns, ifExists: 'replace' }]);
      for (const each of sent) await sendStaged(own, each, question);
      await fetchInto(own, query, { table, columns });
    });
    return last;
  };
  return {
    ...session,
    ask,
    async run(statements): Promise<void> {
      for (const each of statements) await ('inTarget' in each ? ask(each) : session.run([each]));
    },
  };
}
