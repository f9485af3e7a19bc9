import { counted } from '../../../spec/counted.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import { fault, subjectOf } from '../expressions/lowered.ts';
import type { Scalar, Window } from '../tree/nodes.ts';
import { call, choose, column, dayOf, equal, integer, isNull, overGroup } from '../tree/scalars.ts';
import type { GroupField } from './carried.ts';
import { Carried } from './carried.ts';
import type { Flow } from './flow.ts';
import { storeGroups } from './lower-grouping.ts';
import { followMerge, memberMap } from './merged-members.ts';
import { byContent, onlyValue, partitionable, type StagedInput, sortable } from './staged-input.ts';
import type { Stretch } from './stretch.ts';

type Step = ResolvedStepOf<'merge'>;
type Fields = ReadonlySet<string>;

/**
 * A group has the fields of its first member, from the earliest start to the latest end. Gives the
 * map from member to group, if `ofMembers` asks for it.
 */
export function lowerMerge(
  step: Step,
  flow: Flow,
  after: Fields,
  ofMembers?: Fields,
): StagedInput | undefined {
  const { type } = step.start.value;
  const carried = new Carried(flow);
  const interval = readInterval(step, flow.stretch);
  const start = carried.keep('start', interval.start, type);
  const end = carried.keep('end', interval.end, type);
  const per = step.per.map((value) =>
    carried.keep('per', flow.stretch.key(value, 'per'), value.type),
  );
  const aggregates = carried.aggregates(step.aggregates);
  const key = readMemberKey(step, flow.stretch);
  const member = key && carried.keep('member', key, 'text');

  const made = [step.start, step.end, ...step.aggregates].map(({ name }) => name);
  const perOf = (field: string): number =>
    step.per.findIndex((value) => value.kind === 'field' && value.name === field);
  const passed = [...after].filter((field) => !made.includes(field));
  const ofFirst = passed.filter((field) => perOf(field) < 0);
  const needed = [...ofFirst, ...(ofMembers ?? [])];
  flow.settle([...carried.fields, ...needed]);

  const ties = [
    ...(member ? [sortable(member(), 'text')] : []),
    ...byContent(flow.stretch, ofFirst),
  ];
  const partition = (): Scalar[] =>
    per.map((held, at) => partitionable(held(), step.per[at]?.type));
  const partitionBy = partition();
  const orderBy = [start(), end(), ...ties, flow.stretch.row];
  const numbers = numberIntervals(step, flow.stretch, { partitionBy, orderBy }, start(), end());
  const opens = carried.keep('opens group', numbers.opens, 'integer');
  const group = carried.keep('group', numbers.group, 'integer');
  const ofOpener = (value: Scalar): Scalar =>
    choose([{ when: equal(opens(), integer(1)), result: value }]);

  const openingRow = ofOpener(flow.stretch.row);
  const keptRow =
    (member || ofMembers || flow.memberKeys) &&
    carried.keep('group row', overGroup([...partition(), group()], 'min', openingRow), 'integer');
  const members = keptRow && flow.keep('members', [...carried.fields, ...needed]);

  const { columns: held, types } = flow.stretch;
  const fields = passed.map((name): GroupField => {
    const same = step.per[perOf(name)];
    const own = ofOpener(column(held.get(name) ?? name));
    const value = per[perOf(name)]?.() ?? onlyValue(own, types.get(name));
    return { name, value, type: same?.type ?? types.get(name) ?? 'text' };
  });
  const bounds = [
    { name: step.start.name, type, value: call('min', start()) },
    { name: step.end.name, type, value: call('max', end()) },
  ];
  const [groupRow, memberKey] = [keptRow?.(), member?.()];
  const groups = storeGroups(flow, [...fields, ...bounds, ...aggregates()], {
    row: call('min', ofOpener(flow.stretch.row)),
    by: [...per.map((held) => held()), group()],
    reason: mergeReason(step),
  });
  const merged = members && groupRow && { members, groups, groupRow };
  if (merged) followMerge(flow, merged, memberKey);
  const map = merged && ofMembers && memberMap(flow, ofMembers, merged);
  flow.restart(groups);
  return map;
}

function mergeReason({ gap }: Step): string {
  const orNear = gap > 0 ? ` or are up to ${counted(gap, 'day')} apart` : '';
  return `intervals that overlap${orNear} were combined`;
}

/** An interval without an end is over when it starts. */
function readInterval({ start, end }: Step, stretch: Stretch): { start: Scalar; end: Scalar } {
  const from = stretch.key(start.value, 'merge');
  const to = stretch.key(end.value, 'merge');
  const { type } = start.value;
  const context = stretch.lowering('merge');
  stretch.reject([
    fault(context, isNull(from), `${start.name} is empty`),
    fault(
      context,
      call('<', dayOf(to, type), dayOf(from, type)),
      `${end.name} is before ${start.name}`,
    ),
  ]);
  return { start: from, end: choose([{ when: call('>', to, from), result: to }], from) };
}

/** A member without a key could be its group's first, and take the others down with it. */
function readMemberKey({ member }: Step, stretch: Stretch): Scalar | undefined {
  if (member.length === 0) return undefined;
  const context = stretch.lowering('member');
  const { value, faults } = lowerKey(member, context);
  stretch.reject([...faults, fault(context, isNull(value), `${subjectOf(...member)} is empty`)]);
  return value;
}

/** A row opens a group if it starts too long after all the rows before it have ended. */
function numberIntervals(
  step: Step,
  stretch: Stretch,
  window: Window,
  start: Scalar,
  end: Scalar,
): { opens: Scalar; group: Scalar } {
  const { type } = step.start.value;
  const latest: Scalar = {
    kind: 'window',
    name: 'max',
    args: [end],
    frame: 'before this row',
    ...window,
  };
  const days = call(
    'days_between',
    dayOf(stretch.named('latest end', latest), type),
    dayOf(start, type),
  );
  const isNear = call('<=', days, integer(step.gap));
  const opens = stretch.named(
    'opens group',
    choose([{ when: isNear, result: integer(0) }], integer(1)),
  );
  return {
    opens,
    group: { kind: 'window', name: 'sum', args: [opens], frame: 'up to this row', ...window },
  };
}
