// The built command and the example pack: it passes, bots fly it, and a faulty copy is refused.
import { zipSync } from 'fflate';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { podbay } from '../support/console-process';
import { EXAMPLE, EXAMPLE_PATHS } from '../support/example-pack';

const folder = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the example passes with no warning, and bots fly it from a zip', async () => {
  const [zip, egg, spool] = ['lanterns.zip', 'short.egg', 'short.spl'].map((name) =>
    join(folder, name),
  );
  const files = EXAMPLE_PATHS.map((path) => [relative('examples', path), readFileSync(path)]);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  writeFileSync(egg, readFileSync(join(EXAMPLE, 'festival.egg'), 'utf8').replace('=180', '=20'));
  const [checked, flown] = await Promise.all([
    podbay('content', 'check', EXAMPLE, '--json'),
    podbay('simulate', egg, '--pack', zip, '--data', folder, '--out', spool, '--json'),
  ]);

  expect([checked.stderr, flown.stderr]).toEqual(['', '']);
  expect(JSON.parse(checked.stdout)).toMatchObject({ ok: true, name: 'lanterns', warnings: [] });
  const { mission, scores } = JSON.parse(flown.stdout);
  expect(mission).toMatchObject({ map: 'court', scenario: 'gong' });
  expect(scores).toContainEqual(expect.objectContaining({ vehicle: 'lamplighter' }));
  expect(scores.some(({ damageDealt }) => damageDealt > 0)).toBe(true);
});

test('a faulty pack exits with 1, and each problem is on a line', async () => {
  const pack = join(folder, 'faulty');
  cpSync(EXAMPLE, pack, { recursive: true });
  rmSync(join(pack, 'art/lantern.glb'));
  writeFileSync(join(pack, 'lanterns.pnt'), '[colors]\njade=green\n[badges]\nlantern=lantern.png');
  const { code, stderr } = await podbay('content', 'check', pack);

  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    `podbay: ${pack} is refused, with 2 problems:`,
    'lanterns.pnt:2: jade: expected a colour such as #c8502d, found "green"',
    'map/court.shp:2: the content has no file named lantern.glb',
  ]);
});
