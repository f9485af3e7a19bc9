import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { poll } from '../../engines/http/poll.ts';
import { JSON_DEFAULTS } from '../../spec/entities/json-source.ts';

const entitiesOf = (versions) =>
  versions.map((serverVersion, id) => JSON.stringify({ id, serverVersion }));

describe('paging', () => {
  /** Entities of one version come in another order each time. */
  async function polled(versions, { limit, from = 0, isAfter = false, cap = 1e9 }) {
    const texts = entitiesOf(versions);
    let requests = 0;
    const ask = async (since, asked) => {
      if (++requests > 500) throw new Error('It loops.');
      return (requests % 2 ? texts : texts.toReversed())
        .map((text) => ({ text, ...JSON.parse(text) }))
        .filter(({ serverVersion }) => serverVersion >= since + Number(isAfter && since > 0))
        .sort((a, b) => a.serverVersion - b.serverVersion)
        .slice(0, Math.min(asked, cap))
        .map(({ text }) => text);
    };
    const found = [];
    for await (const page of poll('tasks', { ...JSON_DEFAULTS, limit }, from, ask)) {
      found.push(...page.map((text) => JSON.parse(text)));
    }
    return found;
  }

  test('gives each entity from the watermark on once, whatever the ties and the page', async () => {
    const options = fc.record({
      limit: fc.integer({ min: 1, max: 6 }),
      from: fc.nat(8),
      isAfter: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(8), { maxLength: 40 }), options, async (versions, given) => {
        const found = await polled(versions, given);
        const ids = found.filter((it) => it.serverVersion >= given.from).map(({ id }) => id);
        const wanted = versions.flatMap((version, id) => (version >= given.from ? id : []));
        expect(ids.sort((a, b) => a - b)).toEqual(wanted);
      }),
      { seed: 8, numRuns: 500 },
    );
  });

  test('goes on past short pages, and stops rather than skip what a capped page hides', async () => {
    expect(await polled([1, 2, 2, 3, 4, 5, 6, 7], { limit: 100, cap: 4 })).toHaveLength(8);
    await expect(polled([5, 5, 5, 5, 9], { limit: 2, cap: 3 })).rejects.toThrow(
      'gives at most 3 of tasks at a time',
    );
  });

  test('reads all of an endpoint that neither filters nor orders', async () => {
    const texts = [...entitiesOf([7, 3, 9, 1, 8, 2, 2]), '{"id":"without a version"}'];
    const found = [];
    const ask = async (_, limit) => texts.slice(0, limit);
    for await (const page of poll('teams', { ...JSON_DEFAULTS, limit: 3 }, 5, ask)) {
      found.push(...page);
    }
    expect(found).toEqual(texts);
  });
});
