/** A mapping from the table `t` that fills all that a person requires. */
export const person = (fields = {}, rest = {}) => ({
  id: 'p',
  from: 't',
  to: 'person',
  key: 'id',
  fields: {
    gender_concept_id: 0,
    year_of_birth: 'year(born)',
    race_concept_id: 0,
    ethnicity_concept_id: 0,
    ...fields,
  },
  ...rest,
});
