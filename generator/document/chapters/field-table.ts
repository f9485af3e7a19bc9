import { sumBy } from 'es-toolkit/math';
import { groupBy } from '../../../spec/group-by.ts';
import { effectiveRule } from '../../../spec/mapping/field-rule.ts';
import type { FieldMapping } from '../../../spec/mapping/spec.ts';
import { STEM_FIELDS } from '../../../spec/target/stem-table.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { hasVersions } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { fillSentence } from '../../../spec/warehouse/field-sentences.ts';
import type { Cell, TableBlock, Text } from '../document-model.ts';
import type { FieldEntry } from '../field-entries.ts';
import type { Feed } from '../mapped-tables.ts';
import { inWords } from '../sentences/in-words.ts';
import { ruleSentence } from '../sentences/rule-sentences.ts';
import { name, plain, prose, quiet, strong } from '../text.ts';

const PROSE_WEIGHT = 52;
const LEAST_WEIGHT = 11;
const MOST_SOURCE_LINES = 8;

export function fieldTable(
  entries: readonly FieldEntry[],
  feed: Feed,
  model: TargetModel,
): TableBlock {
  const logic = entries.map((entry) => logicCell(entry, feed, model));
  const comments = entries.map(commentCell);
  // The column with more to say gets more room, which keeps the table short.
  const logicShare = bulk(logic) / (bulk(logic) + bulk(comments));
  const logicWeight = LEAST_WEIGHT + (PROSE_WEIGHT - 2 * LEAST_WEIGHT) * logicShare;
  return {
    kind: 'table',
    columns: [
      { title: 'Destination Field', weight: 28 },
      { title: 'Source Field', weight: 21 },
      { title: 'Logic', weight: logicWeight },
      { title: 'Comment', weight: PROSE_WEIGHT - logicWeight },
    ],
    rows: entries.map((entry, index) => [
      destinationCell(entry),
      sourceCell(entry),
      logic[index] ?? [],
      comments[index] ?? [],
    ]),
  };
}

function bulk(cells: readonly Cell[]): number {
  return Math.sqrt(1 + sumBy(cells.flat(), (text) => plain(text).length));
}

function destinationCell(entry: FieldEntry): Cell {
  if (!entry.target) return [[entry.name], [quiet('not in the target model')]];
  return [[entry.target.required ? strong(entry.name) : entry.name]];
}

function sourceCell({ field }: FieldEntry): Cell {
  const sources = field?.arrows.map((arrow) => arrow.source) ?? [];
  return sources.length > MOST_SOURCE_LINES
    ? [[sources.join(', ')]]
    : sources.map((each) => [each]);
}

function logicCell({ field, target }: FieldEntry, feed: Feed, model: TargetModel): Cell {
  const { mapping, numberedId } = feed;
  const words = field ? notes(field, 'logic') : [];
  const withRule = (sentence: Text): Cell => [...words, [quiet('Rule: '), ...sentence]];
  if (target && target.name === numberedId) {
    const keyed = feed.target && hasVersions(feed.target) ? 'version' : 'key';
    return withRule([`One number for each ${mapping.key.length > 0 ? keyed : 'row'}.`]);
  }
  // A route can do more than its arrow says.
  const running = feed.route && feed.fills.find((fill) => fill.field === target)?.written;
  const rule = field && effectiveRule(running ?? field);
  if (rule) return withRule(ruleSentence(rule, { ...feed, field, target }));
  const byWarren = target && feed.target && fillSentence(target, feed.target, model);
  if (byWarren) return withRule(inWords(byWarren));
  if (feed.routes && target?.name === STEM_FIELDS.domain && !field?.arrows.length) {
    return withRule(['The domain of the concept.']);
  }
  const isBare = words.length === 0 && !field?.arrows.length;
  return isBare && target?.required ? [[quiet('Required, and not mapped.')]] : words;
}

function commentCell({ field, comment }: FieldEntry): Cell {
  return [...(field ? notes(field, 'comment') : []), ...prose(comment)];
}

/** Words that several arrows share are given once, and say which arrows they are about. */
function notes(field: FieldMapping, kind: 'logic' | 'comment'): Text[] {
  const groups = groupBy(field.arrows, (arrow) => arrow[kind]);
  const onArrows = groups.flatMap((arrows) => {
    const sources = arrows.map((arrow) => arrow.source).join(', ');
    return prose(arrows[0][kind], groups.length > 1 ? name(sources) : undefined);
  });
  return [...prose(field[kind]), ...onArrows];
}
