import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { bare } from '../yaml/file-parts.ts';
import type { CasesAsWritten } from './case-schema.ts';

const HEADING = ` Test cases for \`warren test\`. Each case is loaded apart from the others.
 A field that a row does not give takes its default. A case with "pending" awaits your judgement.`;

export function printCases(file: CasesAsWritten): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  document.commentBefore = HEADING;
  visit(document, {
    Map(_key, node) {
      node.flow = node.items.length <= 2 && node.items.every(({ value }) => isScalar(value));
    },
    Scalar(key, node) {
      // Reading keeps a number's spelling, so it needs no quotes.
      if (key === 'value') node.value = bare(node.value);
    },
  });
  const cases = document.get('cases');
  for (const item of isSeq(cases) ? cases.items.slice(1) : []) {
    if (isMap(item)) item.spaceBefore = true;
  }
  return document.toString({ lineWidth: 100 });
}
