import type { Block, Span, Text } from './document-model.ts';

export const name = (text: string): Span => ({ text, style: 'name' });
export const code = (text: string): Span => ({ text, style: 'code' });
export const strong = (text: string): Span => ({ text, style: 'strong' });
export const quiet = (text: string): Span => ({ text, style: 'quiet' });

export function plain(text: Text): string {
  return text.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}

export function paragraph(text: Text): Block {
  return { kind: 'paragraph', text };
}

/** What the analyst wrote, as one paragraph behind its label, or none where it is blank. */
export function prose(words: string | undefined, label?: Span): Text[] {
  const written = words?.trim();
  if (!written) return [];
  return [label ? [{ ...label, text: `${label.text}:` }, ` ${written}`] : [written]];
}

export function labelled(value: string, label: string | undefined): Text {
  return label ? [value, ` (${label})`] : [value];
}
