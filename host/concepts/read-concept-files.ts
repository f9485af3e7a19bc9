import { parseSmallCsv } from '../../engines/delimited/parse-small-csv.ts';
import {
  type ConceptFile,
  type ConceptFiles,
  parseConceptFile,
  vocabulariesOf,
} from '../../spec/concepts/concept-file.ts';
import { conceptFileOf } from '../../spec/concepts/concept-lookup.ts';
import { Failure } from '../../spec/failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { ConceptRule } from '../../spec/mapping/spec.ts';
import { didYouMean } from '../../spec/names/did-you-mean.ts';
import { repeated } from '../../spec/names/repeated.ts';
import { readInputFile } from '../read-input-file.ts';
import { linkedOwnFile } from '../spec/links.ts';
import type { Project } from '../spec/open-spec.ts';

/** The Usagi files and maps that the spec's rules name. */
export async function readConceptFiles({ spec, folder }: Project): Promise<ConceptFiles> {
  const rules = spec.mappings.flatMap(({ fields }) =>
    fields.flatMap(({ rule }) => (rule?.kind === 'concept' ? rule : [])),
  );
  const files = new Map<string, ConceptFile>();
  for (const rule of rules) {
    const path = conceptFileOf(rule);
    if (!path) continue;
    const file = files.get(path) ?? (await readConceptFile(path, folder));
    requireOneMeaning(rule, file, path);
    files.set(path, file);
  }
  return files;
}

async function readConceptFile(path: string, folder: string | undefined): Promise<ConceptFile> {
  if (folder === undefined) {
    throw new Failure(`The spec reads ${path} from its own folder. Save the spec there first.`);
  }
  const bytes = await readInputFile(linkedOwnFile(folder, path), LIMITS.conceptFile);
  return parseConceptFile(await parseSmallCsv(bytes, path), path);
}

/** One code can mean something else in each vocabulary of a map. */
function requireOneMeaning(rule: ConceptRule, file: ConceptFile, path: string): void {
  const held = vocabulariesOf(file);
  const [wanted] = rule.vocabularies;
  const [twice] = repeated(held, (name) => name);
  if (twice) {
    throw new Failure(
      `${path} has the source vocabulary "${twice}" in another letter case too. Spell it one way.`,
    );
  }
  if (rule.vocabularyFrom || held.length === 0) return;
  if (wanted === undefined && held.length > 1) {
    throw new Failure(
      `${path} has codes of ${held.length} source vocabularies. Say in "vocabulary" which the rule takes.`,
    );
  }
  if (wanted === undefined || rule.usagi || held.some((it) => rule.vocabularies.includes(it)))
    return;
  const remedy = didYouMean(wanted, held) || ' Give the one that its source_vocabulary_id has.';
  throw new Failure(`${path} has no code of the source vocabulary "${wanted}".${remedy}`);
}
