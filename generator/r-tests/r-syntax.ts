const KEYWORDS = new Set('if else repeat while function for in next break'.split(' '));
/** R refuses a longer literal where its locale cannot hold the characters. */
const LONGEST_LITERAL = 2000;
const LINE_WIDTH = 100;

/** In ASCII alone, so that it is the same text in any locale. R's texts cannot hold a NUL. */
export function rString(text: string): string {
  if (/^[\w .-]*$/.test(text) && text.length <= LONGEST_LITERAL) return `"${text}"`;
  const characters = [...text.replace(/[\0\p{Cs}]/gu, '\ufffd')];
  const literals: string[] = [];
  for (let at = 0; at === 0 || at < characters.length; at += LONGEST_LITERAL) {
    const piece = characters.slice(at, at + LONGEST_LITERAL).join('');
    literals.push(`"${piece.replace(/["\\]/g, '\\$&').replace(/[^ -~]/gu, rEscape)}"`);
  }
  return literals.length > 1 ? `paste0(${literals.join(', ')})` : literals.join('');
}

function rEscape(character: string): string {
  return `\\U{${character.codePointAt(0)?.toString(16)}}`;
}

/** Takes a name from `rName`, in which nothing needs an escape. */
export function rSymbol(name: string): string {
  return /^[a-z][\w.]*$/i.test(name) && !KEYWORDS.has(name) ? name : `\`${name}\``;
}

/** Spelled as Rabbit-in-a-Hat spells it, wherever that gives valid R. */
export function rName(name: string): string {
  const spelled = name
    .replace('\ufeff', '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_.]/gu, '_')
    .replace(/^(_+|\.{2,})/, '');
  return [...spelled].slice(0, 200).join('') || 'unnamed';
}

/** `head(a, b)`, on one line if it fits, and else filled into further lines. */
export function rCall(head: string, args: readonly string[], indent = ''): string {
  const whole = `${head}(${args.join(', ')})`;
  if (indent.length + whole.length <= LINE_WIDTH - 10) return whole;
  const lines: string[] = [];
  for (const arg of args) {
    const last = lines.at(-1);
    const fits = last !== undefined && last.length + arg.length + 3 <= LINE_WIDTH;
    if (fits) lines[lines.length - 1] = `${last}, ${arg}`;
    else lines.push(`${indent}  ${arg}`);
  }
  return `${head}(\n${lines.join(',\n')}\n${indent})`;
}

export function rStrings(texts: readonly string[], indent = ''): string {
  return texts.length > 0 ? rCall('c', texts.map(rString), indent) : 'character()';
}
