import { anyOf } from '../../profile/name-words.ts';
import { PERSON } from '../identifiers/vocabulary.ts';
import type { Candidate } from '../table-sketch.ts';

const SEX = anyOf(
  'sex gender geslacht geschlecht sexe sexo sesso genero kon kjønn køn sukupuoli płec plec',
  'cinsiyet пол 性别 性別',
);
const SEX_NAME = new RegExp(
  `^(?:${PERSON} ?)?${SEX}(?: ${anyOf('code cd concept_id source_value at_birth m_f')})?$`,
);

/** The field with the sex of the table's own people, by its name or by its values. */
export function sexAmong(fields: readonly Candidate[]): Candidate | undefined {
  const hasBoth = ({ examples }: Candidate): boolean =>
    examples.length === 2 &&
    [/^m(ale)?$/i, /^f(emale)?$/i].every((sex) => examples.some((value) => sex.test(value)));
  return (
    fields.find(({ words }) => SEX_NAME.test(words)) ??
    fields.find((it) => hasBoth(it) && !it.words.includes(' '))
  );
}
