import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readPageFile } from './page-files';

const folder = mkdtempSync(join(tmpdir(), 'podbay-pages-'));
const pages = join(folder, 'pages');
mkdirSync(join(pages, 'assets'), { recursive: true });
writeFileSync(join(pages, 'assets', 'index-B_x1.js'), 'script');
writeFileSync(join(folder, 'main.js'), 'not a page');
afterAll(() => rmSync(folder, { recursive: true }));

test('a file is given with its type', async () => {
  const file = await readPageFile(pages, 'podbay://kiosk/assets/index-B_x1.js?v=1');
  expect(file).toEqual({ type: 'text/javascript', body: Buffer.from('script') });
});

test.each(['/none.js', '/assets', '/../main.js', '/..%2fmain.js', '/..\\main.js'])(
  'there is nothing at %s',
  async (path) => expect(await readPageFile(pages, `podbay://kiosk${path}`)).toBeNull(),
);
