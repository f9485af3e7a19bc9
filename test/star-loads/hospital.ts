/** Two stars that share a dimension, with outriggers, bands and a minidimension. */
export const HOSPITAL = `
tables:
  - name: dim_ward
    kind: dimension
    fields:
      - { name: ward_wk, type: integer }
      - { name: site_nk, type: varchar(9), required: true }
      - { name: number_nk, type: integer }
      - { name: beds, type: integer, required: true, history: 2 }
      - { name: area, type: "decimal(6, 2)", history: 2 }
      - { name: share, type: float, history: 2 }
      - { name: is_open, type: boolean, history: 2 }
      - { name: since, type: datetime, role: effective }
      - { name: until, type: datetime, role: end, required: true }
      - { name: is_current, type: integer, role: current }
  - name: dim_doctor
    kind: dimension
    fields:
      - { name: doctor_wk, type: integer }
      - { name: doctor_nk, type: varchar(9) }
      - { name: title, type: varchar(4), history: 2 }
      - { name: phone, type: varchar(9), history: 3, previous: old_phone }
      - { name: old_phone, type: varchar(9) }
      - { name: ward_wk, type: integer, references: dim_ward }
      - { name: boss_wk, type: integer, references: dim_doctor, history: 2 }
      - { name: since, type: date, role: effective }
      - { name: until, type: date, role: end }
      - { name: is_inferred, type: integer, role: inferred }
  - name: dim_age
    kind: band
    fields:
      - { name: age_wk, type: integer }
      - { name: label, type: varchar(20) }
      - { name: low, type: integer, role: low }
      - { name: high, type: integer, role: high }
  - name: dim_profile
    kind: minidimension
    fields:
      - { name: profile_wk, type: integer }
      - { name: sex, type: varchar(9) }
      - { name: smoker, type: boolean }
      - { name: age_wk, type: integer, references: dim_age }
  - name: fact_stay
    kind: fact
    time: day
    fields:
      - { name: stay_nk, type: varchar(20) }
      - { name: day, type: date }
      - { name: doctor_wk, type: integer, references: dim_doctor }
      - { name: surgeon_wk, type: integer, references: dim_doctor }
      - { name: age_wk, type: integer, references: dim_age }
      - { name: profile_wk, type: integer, references: dim_profile }
  - name: fact_call
    kind: fact
    fields:
      - { name: call_nk, type: varchar(20) }
      - { name: doctor_wk, type: integer, references: dim_doctor }
      - { name: ward_wk, type: integer, references: dim_ward }
      - { name: profile_wk, type: integer, references: dim_profile }
mappings:
  - from: stay.csv
    to: fact_stay
    key: [site, id]
    fields:
      day: day
      doctor_wk: { from: doctor, references: dim_doctor }
      surgeon_wk: { from: surgeon, references: dim_doctor }
      age_wk: { from: age, references: dim_age }
      profile_wk: { from: [sex, smoker, age], references: dim_profile }
  - from: calls.csv
    to: fact_call
    key: id
    steps: [{ derive: { gender: upper(sex) } }]
    fields:
      doctor_wk: { from: doctor, references: dim_doctor }
      profile_wk: { from: [gender, smoker, age], references: dim_profile }
  - from: doctor.csv
    to: dim_doctor
    key: id
    fields:
      title: title
      phone: phone
      ward_wk: { from: [site, ward], references: dim_ward }
      boss_wk: { from: boss, references: dim_doctor }
      since: changed
  - from: ward.csv
    to: dim_ward
    key: [site, nr]
    fields: { beds: beds, area: area, share: part, is_open: opened, since: changed }
  - { from: age.csv, to: dim_age, key: label, fields: { label: label, low: low, high: high } }
`;

const FIRST = {
  'ward.csv': `site,nr,beds,area,part,opened,changed
N,1,10,20.50,0.1,true,2020-01-01 08:00:00.25
n,1,5,,,false,
`,
  'doctor.csv': `id,title,phone,site,ward,boss,changed
ann,Dr,1,N,1,,2020-01-01
bo,Dr,2,n,1,ann,2020-01-01
bo,DR,3,n,1,cy,2020-06-01
Bo,Prof,,S,9,bo,2020-07-01
`,
  'age.csv': 'label,low,high\nchild,,18\nadult,18,65\nold,70,\n',
  'stay.csv': `site,id,day,doctor,surgeon,age,sex,smoker
N,1,2020-02-01,bo,zed,17.5,F,true
N,2,2020-06-01,bo,,18,F,
N|,3,2020-06-01,zed,eve,66,f,true
N,4,2020-06-01,Bo,cy,,,
N,5,2020-06-01,ann,ann,-3,F,true
`,
  'calls.csv': 'id,doctor,sex,smoker,age\n1,eve,f,true,1\n2,dan,m,false,90\n3,bo,,,90\n',
};

/** Only what changed: a ward, a late member's row, and a row between two that came before. */
const SECOND = {
  ...FIRST,
  'ward.csv': `site,nr,beds,area,part,opened,changed
N,1,10,20.5,0.10,yes,2020-02-01
N,1,12,20.50,0.1,true,2020-03-01 00:00:00
`,
  'doctor.csv': `id,title,phone,site,ward,boss,changed
cy,Prof,4,n,1,ann,2019-01-01
bo,Dr ,5,n,1,ann,2020-02-01
`,
};

export const HOSPITAL_RUNS = [FIRST, SECOND];

const BEGINNING = '1900-01-01 00:00:00';
const FOREVER = '9999-12-31 00:00:00';

/** Every table after both runs. Ids follow the byte order of keys, in the order in which tables load. */
export const HOSPITAL_ROWS = {
  dim_ward: [
    `-2| N/A||0||||${BEGINNING}|${FOREVER}|1`,
    `-1| Unknown||0||||${BEGINNING}|${FOREVER}|1`,
    '1|N|1|10|20.50|0.1|true|2020-01-01 08:00:00.25|2020-03-01 00:00:00|0',
    `2|n|1|5|||false|${BEGINNING}|${FOREVER}|1`,
    `3|S|9|0||||${BEGINNING}|${FOREVER}|1`,
    `4|N|1|12|20.50|0.1|true|2020-03-01 00:00:00|${FOREVER}|1`,
  ],
  dim_doctor: [
    '-2||N/A|N/A||-2|-2|1900-01-01||0',
    '-1||?|Unknown||-1|-1|1900-01-01||0',
    '1|Bo|Prof|||3|4|2020-07-01||0',
    '2|ann|Dr|1||4|-2|2020-01-01||0',
    '3|bo|Dr|3|5|2|2|2020-01-01|2020-02-01|0',
    '4|bo|DR|3|5|2|5|2020-06-01||0',
    '5|cy|Prof|4||2|2|2019-01-01||0',
    '6|zed|?|Unknown||-1|-1|1900-01-01||1',
    '7|eve|?|Unknown||-1|-1|1900-01-01||1',
    '8|dan|?|Unknown||-1|-1|1900-01-01||1',
    '9|bo|Dr |3|5|2|2|2020-02-01|2020-06-01|0',
  ],
  dim_age: ['-2|Not applicable||', '-1|Unknown||', '1|adult|18|65', '2|child||18', '3|old|70|'],
  dim_profile: [
    '-2|N/A||-2',
    '-1|Unknown||-1',
    '1|F||1',
    '2|F|true|2',
    '3|f|true|-1',
    '4|M|false|3',
    '5|||3',
  ],
  fact_stay: [
    'N|1|2020-02-01|9|6|2|2',
    'N|2|2020-06-01|4|-2|1|1',
    'N\\||3|2020-06-01|6|7|-1|3',
    'N|4|2020-06-01|1|5|-2|-2',
    'N|5|2020-06-01|2|2|2|2',
  ],
  fact_call: ['1|7|-2|2', '2|8|-2|4', '3|4|-2|5'],
};
