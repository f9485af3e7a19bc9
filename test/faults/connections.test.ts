import { readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { describeDatabases } from '../dialects/databases.ts';
import { listen } from '../listen.ts';
import { until } from '../until.ts';
import { failure, load, people, project, SECRET } from './project.ts';

const LOST = /connection to the server was lost\. Check|could not connect|Nothing listens/;

/** The same URL through a relay that goes down for good once `isCut` holds for a piece of data. */
async function relayed(url, isCut) {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from.setNoDelay());
      from.on('error', () => {}).on('close', () => to.destroy());
      from.on('data', (data) => (isCut(String(data), from === near) ? cut() : to.write(data)));
    }
  });
  function cut() {
    relay.close();
    for (const socket of sockets) socket.destroy();
  }
  return url.replace(/:\d+\//, `:${await listen(relay)}/`);
}

describeDatabases((database) => {
  const count = async () => (await database.rows('person', ['id'])).length;

  test('wherever the target is lost, it holds one whole load, and the next run succeeds', async () => {
    await database.renew();
    const { path } = project({ 'second/people.csv': people(70, SECRET) });
    const spec = await openSpec(path('spec.yaml'));
    const run = (source, out) => runLoad({ project: spec, source: path(source), out }, () => {});
    // The server takes a moment to let go of the lock.
    const reset = () => until(() => run('first', database.url));
    await reset();
    let total = 0;
    await run('second', await relayed(database.url, (_, isAsked) => isAsked && ++total < 0));
    await reset();

    const step = Math.ceil(total / 3);
    for (let last = step; last < total; last += step) {
      let asked = 0;
      const url = await relayed(database.url, (_, isAsked) => isAsked && ++asked === last);
      const error = await run('second', url).then(
        () => undefined,
        (error) => error,
      );
      if (error) expect(error.message).toMatch(LOST);
      expect(await count()).toBeOneOf(error ? [60, 70] : [70]);
      await reset();
    }
    expect(await count()).toBe(60);
  });

  test('a connection that is lost among the rows, either way, leaves the earlier load', async () => {
    await database.renew();
    const { warren, path, read, leaks } = project();
    const spec = await openSpec(path('spec.yaml'));
    const run = (source, out) => runLoad({ project: spec, source, out }, () => {});
    const amongRows = () => {
      let bytes = 0;
      return relayed(database.url, (data) => {
        if (data.includes(SECRET)) bytes += data.length;
        return bytes > 1e5;
      });
    };
    await Promise.all([run(path('first'), database.url), run(path('first'), path('cdm'))]);
    const full = await warren(load('second', database.url), { before: 'ulimit -f 100' });
    expect(full).toMatchObject(failure(/temporary folder .* has no more room/));
    await expect(run(path('second'), await amongRows())).rejects.toThrow(LOST);
    expect(await count()).toBe(60);

    await until(() => run(path('second'), database.url));
    await database.run('create table people as select * from person');
    await expect(run(await amongRows(), path('cdm'))).rejects.toThrow(LOST);
    expect(read('cdm/person.csv')).toBe(people(60, 'Ann'));
    expect([leaks(), readdirSync(path('tmp'))]).toEqual([[], []]);
  });
});
