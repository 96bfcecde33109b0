// Packs for tests to read: the least that is one, as a zip or as a folder.
import { strToU8, zipSync, type Zippable } from 'fflate';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const YARD = {
  'yard.map': `[map]
title=Yard
description=A bare yard.
extent=200
solids=yard.sld
[dropzone one]
x=0
z=100
heading=0
`,
  'yard.sld': '[solid crate]\nshape=block\nposition=0 0 0\nsize=10 10 10\n',
};

export function zipOf(files: Record<string, string | Zippable[string]>): Uint8Array {
  const entries = Object.entries(files).map(([path, data]) => [
    path,
    typeof data === 'string' ? strToU8(data) : data,
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** It is deleted when the test ends. */
export function folderOf(files: Record<string, string | Uint8Array>, name = 'yard'): string {
  const parent = mkdtempSync(join(tmpdir(), 'podbay-pack-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(parent, name, path)), { recursive: true });
    writeFileSync(join(parent, name, path), data);
  }
  return join(parent, name);
}
