import { existsSync } from 'node:fs';
import { blocksOf, commandsOf } from '../docs/pages.ts';
import { warren } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { Deliver } from './pages/deliver.ts';
import { SourceStep } from './pages/source.ts';

test('docs/tutorial.md can be followed to its end', async ({ app, canvas, page }) => {
  test.slow();
  const deliver = new Deliver(app);

  async function setRule(field, kind) {
    await canvas.target(field).click();
    await canvas.input('Rule').selectOption(kind);
  }
  const setEntry = (value, concept) => canvas.input(`${value} becomes`).fill(concept);
  async function setConstant(field, value) {
    await setRule(field, 'Constant');
    await canvas.input('Value').fill(value);
  }

  await test.step('Scan', async () => {
    warren(['example', app.folder]);
    await app.open();
    await page.getByRole('button', { name: 'Scan a source' }).click();
    const source = new SourceStep(app);
    await source.setting('Folder').fill('source');
    await expect(source.picker).toBeVisible();
    await source.scan();
    await source.writeReport();
  });

  await test.step('Read the profile', async () => {
    await page.getByRole('option', { name: 'patients.csv' }).click();
    await page.getByRole('option', { name: 'sex' }).click();
    await expect(app.details).toContainText('female');
  });

  await test.step('Map the patients', async () => {
    await app.button('Go on to Map').click();
    await canvas.link('patients.csv', 'person');
    await canvas.input('Logic').fill('One person per patient, without the training record.');
    await canvas.choose('Key', 'patient_no');
    await canvas.input('Filter').fill("patient_no <> 'P99999'");
    await canvas.openArrow('patients.csv', 'person');
    await canvas.link('patient_no', 'person_source_value');
    await canvas.link('birth_date', 'year_of_birth');
    await canvas.input('Rule').selectOption('Expression');
    await canvas.input('Expression').fill('year(birth_date)');
    await canvas.link('sex', 'gender_concept_id');
    await canvas.input('Rule').selectOption('Value map');
    const GENDERS = { M: '8507', m: '8507', male: '8507', F: '8532', f: '8532', female: '8532' };
    for (const [value, concept] of Object.entries(GENDERS)) await setEntry(value, concept);
    await setEntry('Any other value', '0');
    await setConstant('race_concept_id', '0');
    await setConstant('ethnicity_concept_id', '0');
    const preview = page.getByRole('button', { name: /^Preview/ });
    await preview.click();
    await expect(page.getByRole('cell', { name: 'P10001' })).toBeVisible();
    await preview.click();
  });

  await test.step('Map the visits', async () => {
    await app.button('Tables').click();
    await canvas.link('visits.csv', 'visit_occurrence');
    await canvas.choose('Key', 'visit_no');
    await canvas.openArrow('visits.csv', 'visit_occurrence');
    await canvas.link('patient_no', 'person_id');
    await canvas.input('Rule').selectOption('Reference');
    await canvas.link('visit_date', 'visit_start_date');
    await setRule('visit_end_date', 'Expression');
    await canvas.input('Expression').fill('coalesce(discharge_date, visit_date)');
    await expect(canvas.arrow('discharge_date', 'visit_end_date')).toBeAttached();
    await canvas.link('visit_type', 'visit_concept_id');
    await canvas.input('Rule').selectOption('Value map');
    await canvas.input('OPD becomes').fill('outpat');
    await page.locator('[data-combobox-option]').getByText('Outpatient Visit (9202)').click();
    await setEntry('ER', '9203');
    await setEntry('IPD', '9201');
  });

  await test.step('Fix what is missing, and save', async () => {
    await app.goTo('Deliver');
    await expect(deliver.problems()).toHaveCount(1);
    await deliver.problems().click();
    await canvas.input('Rule').selectOption('Constant');
    await canvas.input('Value').fill('32817');
    await page.keyboard.press('ControlOrMeta+s');
    await app.choosePath('my-spec.yaml');
    await expect(app.status).toHaveText('Saved');
  });

  await test.step('Deliver', async () => {
    await deliver.show('Outputs');
    await app.button('Generate: Word document').click();
    await expect.poll(() => existsSync(app.path('output/etl.docx'))).toBe(true);
    await deliver.tab('Load').click();
    await deliver.run();
    await expect(deliver.counts('patients.csv to person')).toHaveText(['401', '400', '1', '0']);
    const visits = deliver.counts('visits.csv to visit_occurrence');
    await expect(visits).toHaveText(['2,043', '2,041', '0', '2']);
    expect(app.read('output/tables/person.csv')).toContain('P10001');
  });

  await test.step('The same from the command line', () => {
    const commands = commandsOf(blocksOf('docs/tutorial.md').at(-1));
    const [check, load] = commands.map(({ line }) =>
      warren(line.split(' ').slice(1), { cwd: app.folder }),
    );
    expect(check.status).toBe(0);
    expect(load.stdout).toMatch(/visit_occurrence +2,043 +2,041/);
  });
});
