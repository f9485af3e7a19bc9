import type { SourceField } from '../mapping/spec.ts';

/** Looks up the label of a value. Padding is ignored, but `01` is not `1`. */
export function codeLabels(field: SourceField | undefined): (value: string) => string | undefined {
  const labels = new Map(field?.labels?.map(({ code, label }) => [code, label]));
  return (value) => labels.get(value.trim());
}
