import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { validateSchema } from 'app-builder-lib/out/util/config/schemaValidator.js';
import schema from 'app-builder-lib/scheme.json';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder } from '../scratch-folder.ts';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));

test("electron-builder's schema accepts the configuration, and would refuse a slip", () => {
  expect(() => validateSchema(schema, config)).not.toThrow();
  expect(() => validateSchema(schema, { ...config, asarUnpak: [] })).toThrow('asarUnpak');
});

test('the files that the configuration names exist', () => {
  const paths = [config.extraMetadata.main, config.win.icon, config.mac.icon, config.linux.icon];
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('the built preload script requires nothing that the sandbox lacks', () => {
  const script = readFileSync('dist/desktop-preload.cjs', 'utf8');
  expect(script.match(/require\(.*?\)|^import .*/gm)).toEqual(['require("electron")']);
});

test('the built host process serves the workbench at the address that it posts', async () => {
  const parentPort = 'data:text/javascript,process.parentPort = { postMessage: console.log }';
  const host = spawn(process.execPath, ['--import', parentPort, 'dist/desktop-host.js'], {
    env: { ...process.env, HOME: scratchFolder(), XDG_DATA_HOME: '' },
  });
  onTestFinished(() => host.kill());
  const [address] = await once(host.stdout, 'data');
  const page = await fetch(String(address).trim());
  expect(await page.text()).toContain('<title>Warren');
});
