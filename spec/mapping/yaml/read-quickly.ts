import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml';
import { LIMITS } from '../../limits/limits.ts';
import { bare, type Scalar, USED_ONCE } from '../../yaml/file-parts.ts';
import type { Spec } from '../spec.ts';
import { fromFile } from './from-file.ts';
import { specFileSchema } from './spec-file.ts';

/**
 * Reads a faultless spec. Undefined for a mistake, and for anchors, tags and directives. Reading
 * with `yaml`, which takes those too, needs a second for 1,000 tables, and this a third.
 */
export function readQuickly(yaml: string): Spec | undefined {
  const file = specFileSchema.safeParse(contentIfPlain(yaml), USED_ONCE);
  if (!file.success) return undefined;
  const { spec, issues } = fromFile(file.data);
  return issues.length === 0 ? spec : undefined;
}

function contentIfPlain(yaml: string): unknown {
  // The two libraries differ on tabs in indentation, and `readDocument` must be able to follow.
  if (/^ *\t/m.test(yaml)) return undefined;
  try {
    const events = parseEvents(yaml, {});
    const [document, ...others] = events.filter((event) => event.type === EVENT_ID.DOCUMENT);
    const isPlain = others.length === 0 && document?.directives.length === 0;
    return isPlain ? contentOf(yaml, events) : undefined;
  } catch {
    return undefined;
  }
}

/** The first event opens the document. Each list and map ends with a `POP`. */
function contentOf(yaml: string, events: readonly Event[]): unknown {
  let position = 1;

  function read(isKey = false): unknown {
    const event = events[position++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0) {
      throw new Error('Not plain');
    }
    if (event.type === EVENT_ID.SCALAR) {
      const text = getScalarValue(yaml, event);
      if (text.length > LIMITS.yamlText.most) throw new Error('Not plain');
      return isKey || event.style !== SCALAR_STYLE.PLAIN ? text : unquoted(text);
    }
    const content = event.type === EVENT_ID.SEQUENCE ? readList() : readMap();
    position++;
    return content;
  }

  function readList(): unknown[] {
    const list = [];
    while (events[position]?.type !== EVENT_ID.POP) list.push(read());
    return list;
  }

  function readMap(): object {
    const map: Record<string, unknown> = {};
    while (events[position]?.type !== EVENT_ID.POP) {
      const key = read(true);
      // `in` also finds `__proto__`, which cannot be set like this.
      if (typeof key !== 'string' || key in map) throw new Error('Not plain');
      map[key] = read();
    }
    return map;
  }

  return read();
}

/** As in `readDocument`, a number or a truth value is one only where that keeps its spelling. */
function unquoted(text: string): Scalar | null {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (text === 'true' || text === 'false') return text === 'true';
  return bare(text);
}
