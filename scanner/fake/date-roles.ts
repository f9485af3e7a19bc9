import { anyOf, nameWords } from '../../spec/profile/name-words.ts';

/** What a date field's name says of it. */
export interface DateRole {
  readonly role: 'birth' | 'death' | 'start' | 'end' | 'event';
  /** The rest of the name: `visit` for `visit_start_date` and for `VisitEnd`. */
  readonly of: string;
}

const DATE_WORDS = new RegExp(
  `${anyOf('date_time date time_stamp time')}|\\b(?:dt|dttm|ts|of|at)\\b`,
  'g',
);

/** Long words are found inside a name such as `ADMISSIONDATE`, and short ones only on their own. */
const ROLES = (
  [
    ['birth', 'birth brth born geboorte geburt naissance nacimiento nascimento', 'dob yob geb b'],
    ['death', 'death deceased died overlijden sterbe', 'dod dth'],
    [
      'start',
      'start(?:ed)? begin admission admit(?:ted)? admsn onset effective opname debut aufnahme entree ingreso inicio',
      'from adm in eff beg first st svc',
    ],
    [
      'end',
      'stop(?:ped)? discharged? dschrg disch thru through until resolved abatement expir\\w* ontslag entlass(?:ung)? sortie egreso end(?:ed)?\\b',
      'to dis out exp term last fin eind ende tsvc',
    ],
  ] as const
).map(([role, long, short]) => ({
  role,
  pattern: new RegExp(`${anyOf(long)}|\\b${anyOf(short)}\\b`),
}));

export function dateRole(name: string): DateRole {
  const words = nameWords(name).replace(DATE_WORDS, ' ');
  const found = ROLES.find(({ pattern }) => pattern.test(words));
  const rest = found ? words.replace(found.pattern, '') : words;
  return { role: found?.role ?? 'event', of: rest.replaceAll(' ', '') };
}
