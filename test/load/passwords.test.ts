import { afterEach, expect, test, vi } from 'vitest';
import { placesOf } from '../../host/run/places.ts';

afterEach(() => vi.unstubAllEnvs());

test.each(['postgresql://me@127.0.0.1:1/db', 'https://me@127.0.0.1:1'])(
  'one password in the environment is not given to both %s and the target',
  async (source) => {
    vi.stubEnv('WARREN_PASSWORD', 'first');
    const places = { source, out: 'mysql://me@127.0.0.1:2/cdm' };
    await expect(placesOf(places)).rejects.toThrow(
      /Set WARREN_SOURCE_PASSWORD and WARREN_OUT_PASSWORD/,
    );
    vi.stubEnv('WARREN_OUT_PASSWORD', 'second');
    expect((await placesOf(places)).out.PASSWORD).toBe('second');
  },
);
