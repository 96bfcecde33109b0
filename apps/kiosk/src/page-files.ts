// The shell's own pages are answered from disk, with no server.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface PageFile {
  type: string;
  body: Buffer<ArrayBuffer>;
}

export async function readPageFile(pagesDir: string, url: string): Promise<PageFile | null> {
  const { pathname } = new URL(url);
  // No part of it may start with a dot, and nothing is decoded, so it cannot leave the folder.
  if (!/^(\/[\w-][\w.-]*)+$/.test(pathname)) return null;
  const body = await readFile(join(pagesDir, pathname)).catch(() => null);
  return body && { type: CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream', body };
}
