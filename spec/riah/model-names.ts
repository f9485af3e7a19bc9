/** Rabbit-in-a-Hat offers its stem table only to a model with one of its own names. */
export function riahModelName(builtInId: string): string {
  return builtInId.replace('cdm-', 'CDMV');
}

/** `cdm-5.3` for `CDMV5.3.1`, and `cdm-5.0` for `CDMV5`. There may be no such built-in model. */
export function cdmIdOf(modelName: string): string | undefined {
  const [, major, minor = '0'] = /^cdmv(\d)(?:\.(\d))?(?:\.\d)?$/i.exec(modelName) ?? [];
  if (major === undefined) return undefined;
  return major === '4' ? 'cdm-4' : `cdm-${major}.${minor}`;
}
