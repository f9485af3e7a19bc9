import type { Dice } from '../../dice.ts';
import { dateOf, type Entity, numbered } from './entity.ts';

// The places, the staff and the plans of a made-up malaria programme.

export const AREAS = 4;
export const WORKERS = 8;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

function square(dice: Dice, side: number): Entity {
  const [x, y] = [32 + dice.between(1, 999) / 1000, -14 - dice.between(1, 999) / 1000];
  const corners = [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
    [x, y],
  ];
  const ring = corners.map((corner) => corner.map((degrees) => Number(degrees.toFixed(5))));
  return { type: 'Polygon', coordinates: [ring] };
}

export function locations(dice: Dice): Entity[] {
  return [0, ...upTo(AREAS)].map((area) => ({
    type: 'Feature',
    id: numbered('area', area),
    geometry: square(dice, area ? 0.05 : 1),
    properties: {
      name: area ? `Area ${area}` : 'District',
      status: 'Active',
      parentId: area ? numbered('area', 0) : undefined,
      geographicLevel: area ? 1 : 0,
    },
    locationTags: [{ name: area ? 'Operational Area' : 'District' }],
  }));
}

export function structure(dice: Dice, house: number, area: number): Entity {
  return {
    type: 'Feature',
    id: numbered('structure', house),
    geometry: square(dice, 0.0001),
    properties: {
      type: 'Residential Structure',
      status: 'Active',
      code: String(20_000 + house),
      parentId: numbered('area', area),
    },
  };
}

export function organizations(): Entity[] {
  return upTo(AREAS).map((team) => ({
    id: team,
    identifier: numbered('team', team),
    active: true,
    name: `Team ${team}`,
    partOf: team > 1 ? 1 : undefined,
  }));
}

export function practitioners(): Entity[] {
  return upTo(WORKERS).map((worker) => ({
    identifier: numbered('worker', worker),
    active: worker < WORKERS,
    name: `Worker ${worker}`,
    username: `worker${worker}`,
  }));
}

export function plans(): Entity[] {
  const period = { start: dateOf(0), end: dateOf(364) };
  const quantity = { detailQuantity: { value: 90, comparator: '>=', unit: 'Percent' } };
  return upTo(AREAS).map((area) => ({
    identifier: numbered('plan', area),
    title: `Spraying in area ${area}`,
    status: 'active',
    effectivePeriod: period,
    jurisdiction: [{ code: numbered('area', area) }],
    goal: [
      {
        id: 'IRS',
        description: 'Spray the houses',
        target: [{ due: period.end, detail: quantity }],
      },
    ],
    action: [{ code: 'IRS', goalId: 'IRS', timingPeriod: period }],
  }));
}

export function task(dice: Dice, house: number, area: number): Entity {
  const authoredOn = `${dateOf(dice.between(0, 180))}T07:00:00.000`;
  const owner = `worker${dice.between(1, WORKERS)}`;
  return {
    identifier: numbered('task', house),
    planIdentifier: numbered('plan', area),
    groupIdentifier: numbered('area', area),
    for: numbered('structure', house),
    code: 'IRS',
    status: 'Ready',
    businessStatus: 'Not Visited',
    owner,
    authoredOn,
    note: dice.chance(0.2) ? [{ authorString: owner, text: 'Come after "market day".' }] : [],
  };
}
