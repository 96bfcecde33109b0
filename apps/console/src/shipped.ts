// The files that ship with Podbay, found the same way from the source and from the build.
import { decodeText, type ContentFiles } from '@podbay/formats';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE_ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export function shippedPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

export function readVersion(): string {
  const manifest = readFileSync(shippedPath('package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

export function readShippedContent(): ContentFiles {
  const paths = readdirSync(shippedPath('content'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(?!egg$)[a-z]{3}$/i.test(path))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [
      basename(path).toLowerCase(),
      decodeText(readFileSync(shippedPath('content', path)), path),
    ]),
  );
}
