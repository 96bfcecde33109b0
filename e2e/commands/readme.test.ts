// The README's lines for someone with only a shell, run as they are written.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

it('flies a sample egg and reads its result', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'podbay-readme-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of ['bin', 'content'])
    symlinkSync(resolve(folder), join(cwd, folder), 'junction');

  const lines = readFileSync('README.md', 'utf8').match(/^node bin\/.*/gm) ?? [];
  const [checked, flown, info, events] = lines.map((line) =>
    execSync(line, { cwd, encoding: 'utf8' }),
  );

  const { complete, scores } = JSON.parse(info);
  const points = events
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ type, pilot }) => type === 'score' && pilot === scores[0].name);
  expect(checked).toContain('Wraith');
  expect(flown).toContain(String(scores[0].score));
  expect(complete).toBe(true);
  expect(scores[0].score).toBeGreaterThan(0);
  expect(points.reduce((sum, event) => sum + event.points, 0)).toBe(scores[0].score);
});
