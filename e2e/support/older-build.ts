// An install of Podbay from before an update: the same wire, and every script under another name.
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const older = (text: string): string => text.replace(/(-[\w-]{8})\.js\b/g, '$1-older.js');

export function installOlderBuild(): { bin: string; remove(): void } {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-older-'));
  for (const part of ['bin', 'dist', 'package.json']) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  for (const part of ['content', 'prisma', 'node_modules']) {
    symlinkSync(join(ROOT, part), join(folder, part), 'junction');
  }
  const web = join(folder, 'dist', 'web');
  for (const name of readdirSync(web, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|html)$/.test(name)) continue;
    const text = readFileSync(join(web, name), 'utf8');
    rmSync(join(web, name));
    writeFileSync(join(web, older(name)), older(text));
  }
  return {
    bin: join(folder, 'bin', 'podbay.mjs'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
