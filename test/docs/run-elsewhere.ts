// The examples that examples.test.ts does not run. commands.test.ts still checks that their
// options, scripts and paths exist. `by` is the test that runs the same, where one does.
export const RUN_ELSEWHERE = [
  // These need what their test has made, and it takes their text from the page.
  { example: /from 'warren';/, by: 'test/package/tarball.test.ts' },
  { example: /^select .* on columns/, by: 'test/marts/openmrs.test.ts' },
  { example: /^warren \w+ my-spec\.yaml/, by: 'test/browser/tutorial.spec.ts' },

  // As written, these would install and build in the checkout while it is being tested.
  { example: /^npm run demo/, by: 'test/examples/demo.test.ts' },
  { example: /^npm run setup/, by: 'test/scripts/set-up.test.ts' },
  { example: /^npm (pack|install \S+\.tgz)/, by: 'test/package/tarball.test.ts' },

  // Each load of its 34 mappings takes over ten seconds, and that test makes two already.
  { example: /^warren run examples\/opensrp/, by: 'test/entities/opensrp.test.ts' },

  // No test can run these.
  { example: /^npm test|npx vitest run/, because: 'They are the tests.' },
  { example: /^npm install --prefix/, because: 'It needs a registry. .ci/run does the same.' },
  { example: /^npx install-electron|^WARREN_APP=/, because: "They need Electron's binary." },
];

export const isRunElsewhere = (text) => RUN_ELSEWHERE.some(({ example }) => example.test(text));
