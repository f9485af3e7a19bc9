// The examples that examples.test.ts does not run. commands.test.ts still checks that their
// options, scripts and paths exist. `by` is the test that takes the example from its page.
export const RUN_ELSEWHERE = [
  // These need what their test has made.
  { example: /from 'warren';/, by: 'test/package/tarball.test.ts' },
  { example: /^select .* on columns/, by: 'test/marts/openmrs.test.ts' },
  { example: /^warren \w+ my-spec\.yaml/, by: 'test/browser/tutorial.spec.ts' },
  { example: /^warren run examples\/opensrp/, by: 'test/entities/opensrp.test.ts' },

  // These would install and build in the checkout while it is being tested. So the set-up runs in a
  // small project with the same scripts, and the others with `--ignore-scripts`, which skips it.
  { example: /^npm run setup/, by: 'test/scripts/set-up.test.ts' },
  { example: /^npm run demo/, by: 'test/examples/demo.test.ts' },
  { example: /^npm (pack|install \S+\.tgz)/, by: 'test/package/install-tarball.ts' },

  // These are compared with what does run.
  {
    example: /^npm install --prefix/,
    by: 'test/docs/drivers.test.ts',
    because: 'It needs a registry. .ci/run installs the same drivers in the same way.',
  },
  {
    example: /npx vitest run test\/sources\/conformance/,
    by: 'test/sources/conformance.test.ts',
    because: 'It is that test, which starts servers of its own where none is given.',
  },

  // No test can run these.
  { example: /^npm test/, because: 'It is the tests.' },
  { example: /^npx install-electron|^WARREN_APP=/, because: "They need Electron's binary." },
];

export const isRunElsewhere = (text) => RUN_ELSEWHERE.some(({ example }) => example.test(text));
