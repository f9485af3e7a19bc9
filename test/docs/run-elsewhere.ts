// The examples that examples.test.ts does not run. commands.test.ts still checks that their
// options, scripts and paths exist. `by` is the test that runs the same, where one does.
export const RUN_ELSEWHERE = [
  { example: /^npm run demo/, by: 'test/examples/demo.test.ts' },
  {
    example: /^warren generate spec.yaml --format word --out etl.docx$/,
    by: 'test/examples/demo.test.ts',
  },
  {
    example: /^warren (test spec.yaml|run spec.yaml --source source --out cdm)$/,
    by: 'test/examples/demo.test.ts',
  },
  { example: /^warren open$/, by: 'test/browser/tutorial.spec.ts' },
  { example: /^npm start/, by: 'test/scripts/start.test.ts' },
  { example: /^npm run setup/, by: 'test/scripts/set-up.test.ts' },
  { example: /^npm (pack|install \S+\.tgz)/, by: 'test/package/tarball.test.ts' },
  { example: /npx vitest run test\/sources\/conformance/, by: 'test/sources/conformance.test.ts' },

  // These tests take the text from the page.
  { example: /from 'warren';/, by: 'test/package/tarball.test.ts' },
  { example: /^select .* on columns/, by: 'test/marts/openmrs.test.ts' },
  { example: /^warren \w+ my-spec\.yaml/, by: 'test/browser/tutorial.spec.ts' },

  // These take many seconds each, so the examples' own tests load them once, and check every table.
  { example: /^warren test examples\/(synthea|diagnosis)/, by: 'test/examples/cases.test.ts' },
  { example: /^warren run examples\/synthea/, by: 'test/examples/synthea.test.ts' },
  { example: /^warren (test|run) examples\/openmrs/, by: 'test/marts/openmrs.test.ts' },
  { example: /^warren (test|run) examples\/opensrp/, by: 'test/entities/opensrp.test.ts' },

  // No test runs these.
  { example: /^npm test/, because: 'It is the tests.' },
  { example: /^npm install --prefix/, because: 'It needs a registry. .ci/run does the same.' },
  { example: /^npx install-electron|^WARREN_APP=/, because: "They need Electron's binary." },
];

export const isRunElsewhere = (text) => RUN_ELSEWHERE.some(({ example }) => example.test(text));
