import type { Dice } from '../../dice.ts';
import { dateOf, type Entity, numbered, timeOf } from './entity.ts';
import { WORKERS } from './programme.ts';

interface Household {
  readonly clients: readonly Entity[];
  readonly events: readonly Entity[];
}

function answer(field: string, dataType: string, ...values: string[]): Entity {
  return { fieldCode: field, fieldDataType: dataType, formSubmissionField: field, values };
}

/** A family with a mother and her children, and the forms that were filled in for them. */
export function household(dice: Dice, house: number, area: number): Household {
  const family = numbered('family', house);
  const mother = `${family}-mother`;
  const children = Array.from({ length: dice.between(0, 3) }, (_, at) => `${family}-child-${at}`);
  const client = (id: string, born: number, relationships: Entity, more?: Entity): Entity => ({
    _id: `document-${id}`,
    type: 'Client',
    baseEntityId: id,
    firstName: `Given ${dice.between(1, 99)}`,
    lastName: `Surname ${house}`,
    gender: 'Female',
    birthdate: timeOf(born),
    relationships,
    identifiers: { opensrp_id: id.toUpperCase() },
    attributes: {},
    addresses: [],
    ...more,
  });
  const events: Entity[] = [];
  const happen = (eventType: string, id: string, obs: (day: string) => Entity[]): void => {
    const day = dice.between(0, 364);
    const _id = `${numbered('event', house)}-${events.length}`;
    events.push({
      _id,
      type: 'Event',
      eventType,
      baseEntityId: id,
      eventDate: timeOf(day),
      formSubmissionId: `form-${_id}`,
      providerId: `worker${dice.between(1, WORKERS)}`,
      locationId: numbered('area', area),
      teamId: numbered('team', area),
      details: eventType === 'Spray' ? { taskIdentifier: numbered('task', house), app: 9 } : {},
      obs: obs(dateOf(day)),
    });
  };
  const tenths = (lowest: number, highest: number): string =>
    String(dice.between(lowest, highest) / 10);

  happen('Family Registration', family, (day) => [
    answer('start', 'start', `${day} 09:00:00`),
    answer('end', 'end', `${day} 09:20:00`),
  ]);
  happen('Spray', numbered('structure', house), () => [
    answer('sprayStatus', 'text', dice.pick(['Sprayed', 'Sprayed', 'Not Sprayed'])),
    answer('rooms_sprayed', 'text', String(dice.between(0, 5))),
  ]);
  if (dice.chance(0.3)) {
    happen('ANC Registration', mother, () => [
      answer('gravida', 'text', String(children.length + 1)),
      answer('gest_age', 'text', String(dice.between(4, 30))),
      answer('danger_signs', 'check_box', ...['fever', 'headache'].slice(dice.between(0, 2))),
    ]);
  }
  for (const child of children) {
    happen('Birth Registration', child, () => [answer('Birth_Weight', 'text', tenths(20, 42))]);
    happen('Growth Monitoring', child, () => [answer('Weight_Kgs', 'decimal', tenths(40, 140))]);
    const vaccine = dice.pick(['bcg', 'opv_1', 'penta_1', 'measles_1']);
    happen('Vaccination', child, (day) => [
      answer(vaccine, 'date', day),
      answer(`${vaccine}_dose`, 'calculate', '1'),
    ]);
  }

  const home = {
    attributes: { residence: numbered('structure', house) },
    addresses: [{ addressType: 'usual_residence', cityVillage: `Village ${area}` }],
  };
  const clients = [
    client(family, -18_628, { family_head: [mother], primary_caregiver: [mother] }, home),
    client(mother, -dice.between(6500, 15_000), { family: [family] }),
    ...children.map((child) =>
      client(
        child,
        -dice.between(1, 1500),
        { family: [family], mother: [mother] },
        { gender: dice.pick(['Female', 'Male']) },
      ),
    ),
  ];
  return { clients, events };
}
