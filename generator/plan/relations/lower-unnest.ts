import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import { WHOLE_JSON } from '../../../spec/relations/unnest.ts';
import { fault, jsonFault, subjectOf } from '../expressions/lowered.ts';
import type { Scalar } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  equal,
  integer,
  isNotNull,
  isNull,
  text,
} from '../tree/scalars.ts';
import type { Flow } from './flow.ts';
import type { Stretch } from './stretch.ts';

const ONLY_ITEM = '$[0]';
const KINDS = {
  items: { opening: '[', name: 'an array' },
  entries: { opening: '{', name: 'an object' },
};

type Step = ResolvedStepOf<'unnest'>;

export function lowerUnnest(step: Step, flow: Flow, after: ReadonlySet<string>): void {
  const { names, of, path } = step;
  const kept = [...after].filter((name) => !Object.values(names).includes(name));
  flow.beforeFanOut([...kept, ...fieldNamesOf(step.json)]);
  const { stretch } = flow;
  const subject = path === WHOLE_JSON ? subjectOf(step.json) : path;
  const json = nestedPart(step, subject, stretch);

  const [place, item] = [stretch.newName(names.place), stretch.newName('item')];
  stretch.extend({ unnest: { json, isObject: of === 'entries', place, item } });
  if (step.join === 'inner') {
    stretch.filter(isNull(column(place)), `there are no ${of} in ${subject}`);
  }

  const inItem = (name: 'json_query' | 'json_value'): Scalar =>
    call(name, column(item), text(ONLY_ITEM));
  if (after.has(names.json)) stretch.define(names.json, inItem('json_query'), 'text');
  if (after.has(names.value)) stretch.define(names.value, inItem('json_value'), 'text');
  if (of === 'items') stretch.define(names.place, column(place), 'integer');
  else stretch.define(names.place, call('nullif', column(place), text('')), 'text');

  // An object can have a key twice.
  const order =
    of === 'items' ? [column(place)] : [place, item].map((name) => call('by bytes', column(name)));
  flow.fannedOut(`there are several ${of} in ${subject}`, order);
}

/** A column with the array or the object. It is null in a row that has met its fate. */
function nestedPart(step: Step, subject: string, stretch: Stretch): Scalar {
  const { opening, name } = KINDS[step.of];
  const given = stretch.named('json', stretch.value(step.json, 'unnest'));
  // No path is empty in every dialect, so the whole is read as the only item of an array.
  const at =
    step.path === WHOLE_JSON
      ? [stretch.named('listed', call('||', text('['), given, text(']'))), text(ONLY_ITEM)]
      : [given, text(step.path)];
  const part = stretch.named('part', call('json_query', ...at));
  const isOfKind = equal(call('left', part, integer(1)), text(opening));
  const isOther = call(
    'or',
    call('not', isOfKind),
    all(isNull(part), isNotNull(call('json_value', ...at))),
  );
  const lowering = stretch.lowering('unnest');
  stretch.reject([
    jsonFault(lowering, given, subjectOf(step.json)),
    fault(lowering, isOther, `${subject} is not ${name}`),
  ]);
  return stretch.named('nested', choose([{ when: all(...stretch.goesOn()), result: part }]));
}
