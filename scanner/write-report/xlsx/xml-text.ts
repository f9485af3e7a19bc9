const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};

const SPECIAL = /[&<>"\uFFFE\uFFFF]|(?![\x7F-\x9F])\p{Cc}|_(?=x[\da-fA-F]{4}_)/gu;

/**
 * Text for an element or an attribute of a workbook. Rabbit-in-a-Hat's reader knows neither
 * `&apos;` nor hexadecimal references, and drops line breaks that are written as they are.
 */
export function xmlText(text: string): string {
  return text.replace(
    SPECIAL,
    (character) =>
      ENTITIES[character] ??
      `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
