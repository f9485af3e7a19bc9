/** `OMOP CDM 5.4` for `cdm-5.4`, and for Rabbit-in-a-Hat's `CDMV5.4`. Another model keeps its name. */
export function modelLabel(name: string): string {
  return name.replace(/^(cdm-|CDMV)/, 'OMOP CDM ');
}
