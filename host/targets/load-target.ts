import { parse, resolve } from 'node:path';
import { decodeText } from '../../engines/delimited/encoding.ts';
import { parseSmallCsv } from '../../engines/delimited/parse-small-csv.ts';
import { UsageFailure } from '../../spec/failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { BUILT_IN_TARGET_IDS, builtInTarget } from '../../spec/target/built-in-targets.ts';
import { customModel } from '../../spec/target/custom-model.ts';
import { isYamlPath } from '../../spec/target/model-path.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { readInputFile } from '../read-input-file.ts';

const LOOKS_LIKE_AN_ID = /^(omop|cdm|v)?[-_ v\d.]*$/i;

/** A built-in model by its id, or a custom model from a CSV or YAML file, relative to `folder`. */
export async function loadTarget(idOrPath: string, folder = '.'): Promise<TargetModel> {
  const builtIn = builtInTarget(idOrPath.toLowerCase());
  if (builtIn) return builtIn;
  if (LOOKS_LIKE_AN_ID.test(idOrPath)) {
    throw new UsageFailure(
      `There is no built-in target "${idOrPath}". ` +
        `Choose one of ${BUILT_IN_TARGET_IDS.join(', ')}, or give the path of a model's CSV or YAML file.`,
    );
  }
  const bytes = await readInputFile(resolve(folder, idOrPath), LIMITS.model);
  if (isYamlPath(idOrPath)) {
    const { parseModel } = await import('../../spec/target/yaml/parse-model.ts');
    return parseModel(await decodeText(bytes), parse(idOrPath).base);
  }
  return customModel(parse(idOrPath).name, await parseSmallCsv(bytes, idOrPath));
}
