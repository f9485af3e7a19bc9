/** Undefined for text that is neither. */
export function yesOrNo(text: string): boolean | undefined {
  if (/^(yes|y|true|t|1)$/i.test(text.trim())) return true;
  return /^(no|n|false|f|0)$/i.test(text.trim()) ? false : undefined;
}
