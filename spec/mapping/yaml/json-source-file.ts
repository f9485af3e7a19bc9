import * as z from 'zod';
import {
  endpointFault,
  JSON_DEFAULTS,
  type JsonSource,
  LARGEST_PAGE,
} from '../../entities/json-source.ts';
import { jsonPathFault } from '../../expression/formats/json-path.ts';
import type { Complain } from '../../yaml/file-issues.ts';

const word = z.string().min(1).optional();

export const jsonSourceFile = z.union([
  z.boolean(),
  z.strictObject({
    list: word.describe('The key of the entities’ array, where an object is wrapped around it.'),
    endpoint: word.describe('Where a server has them, from the URL of the run.'),
    version: word.describe('The path of their version. The default is $.serverVersion.'),
    limit: z.int().min(1).max(LARGEST_PAGE).optional().describe('The size of a page: 1000.'),
    versionParameter: word.describe('The default is serverVersion.'),
    limitParameter: word.describe('The default is limit.'),
  }),
]);

type JsonSourceFile = z.infer<typeof jsonSourceFile>;

export function jsonSourceFromFile(file: JsonSourceFile, complain: Complain): JsonSource {
  const json: JsonSource = { ...JSON_DEFAULTS, ...(typeof file === 'object' && file) };
  const faults = {
    endpoint: json.endpoint && endpointFault(json.endpoint),
    version: jsonPathFault(json.version),
  };
  for (const [key, fault] of Object.entries(faults)) if (fault) complain(['json', key], fault);
  return json;
}

export function jsonSourceToFile(json: JsonSource): JsonSourceFile {
  const defaults = new Map<string, unknown>(Object.entries(JSON_DEFAULTS));
  const own = Object.entries(json).filter(([key, value]) => value !== defaults.get(key));
  return own.length === 0 || Object.fromEntries(own);
}
