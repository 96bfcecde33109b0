// What the kiosk's installers are made from. Making them needs Electron's binary, so that is not tried.
import { Packager } from 'electron-builder';
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import config from '../electron-builder';

const projectDir = fileURLToPath(new URL('../../..', import.meta.url));
const appDir = join(projectDir, config.directories.app);

function modulesNeededBy(script: string): string[] {
  const source = readFileSync(join(appDir, script), 'utf8');
  const imports = source.matchAll(/(?:^import .*?|require\()"([^"]+)"/gm);
  return [...new Set([...imports].map(([, name]) => name))];
}

it("passes electron-builder's own checks, and names files that exist", async () => {
  const packager = new Packager({ projectDir, config: 'apps/kiosk/electron-builder.ts' });
  await packager.validateConfig();
  expect(config.files).toContain(packager.metadata.main);
  const icons = [config.win.icon, config.linux.icon].map((icon) => join(projectDir, icon));
  const files = [...config.files, 'pages/index.html'].map((file) => join(appDir, file));
  expect([...icons, ...files].filter((path) => !existsSync(path))).toEqual([]);
});

it('needs no node_modules, and its preload needs nothing that a sandbox lacks', () => {
  expect(modulesNeededBy('main.js').filter((name) => !isBuiltin(name))).toEqual(['electron']);
  expect(modulesNeededBy('preload.cjs')).toEqual(['electron']);
});
