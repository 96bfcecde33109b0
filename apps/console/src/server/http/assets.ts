// Where the browser apps are, and for how long a browser may keep their files.
import type { ServerResponse } from 'node:http';
import { basename, dirname } from 'node:path';
import { shippedPath } from '../../shipped';

export const WEB_ROOT = shippedPath('dist', 'web');

export const PAGE_OPTIONS = { root: WEB_ROOT, headers: { 'Cache-Control': 'no-cache' } };

export function setAssetHeaders(response: ServerResponse, path: string): void {
  const isHashed = basename(dirname(path)) === 'assets';
  const keeping = isHashed ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', keeping);
}
