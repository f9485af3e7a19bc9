import { escapeMarkup } from './markup-text.ts';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly content: readonly XmlElement[] | string;
}

export function element(
  name: string,
  attributes: XmlElement['attributes'],
  content: XmlElement['content'] = [],
): XmlElement {
  return { name, attributes, content };
}

export function xmlFile(root: XmlElement): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${printXml(root, '')}`;
}

function printXml({ name, attributes, content }: XmlElement, margin: string): string {
  const given = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escapeMarkup(String(value))}"`,
  );
  const start = `${margin}<${name}${given.join('')}`;
  if (typeof content === 'string') return `${start}>${escapeMarkup(content)}</${name}>\n`;
  if (content.length === 0) return `${start}/>\n`;
  const children = content.map((child) => printXml(child, `${margin}  `));
  return `${start}>\n${children.join('')}${margin}</${name}>\n`;
}
