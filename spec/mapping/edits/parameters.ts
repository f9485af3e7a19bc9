import { replaceSpans } from '../../expression/spelling.ts';
import { tokensOf } from '../../expression/tokens.ts';
import { sameName } from '../../names/find-by-name.ts';
import { rewriteNames } from '../../relations/names/rewrite-names.ts';
import type { Parameter } from '../../relations/relation.ts';
import type { Spec } from '../spec.ts';

/** Where the list is as long as before, expressions follow a name that changed in its place. */
export function setParameters(spec: Spec, parameters: readonly Parameter[]): Spec {
  const earlier = spec.parameters?.length === parameters.length ? spec.parameters : [];
  const renamed = earlier.reduce(
    (each, { name }, at) => renameParameter(each, name, parameters[at]?.name ?? name),
    spec,
  );
  return { ...renamed, parameters: parameters.length > 0 ? parameters : undefined };
}

function renameParameter(spec: Spec, name: string, newName: string): Spec {
  if (name === newName) return spec;
  const expression = (written: string): string => {
    const uses = tokensOf(written).filter(
      ({ kind, value }) => kind === 'parameter' && sameName(value, name),
    );
    return replaceSpans(written, uses, `$${newName}`);
  };
  return rewriteNames(spec, { expression });
}
