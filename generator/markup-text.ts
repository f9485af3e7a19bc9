const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** A character that XML cannot hold would make Word or a browser refuse the whole file. */
export function xmlSafe(text: string): string {
  return text.replaceAll('\t', '    ').replace(/[^\P{Cc}\r\n]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function linesOf(text: string): string[] {
  return xmlSafe(text).split(/\r\n?|\n/);
}

/** For XML and HTML, in content or in an attribute. */
export function escapeMarkup(text: string): string {
  if (/^[\w .,:()-]*$/.test(text)) return text;
  return xmlSafe(text).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
