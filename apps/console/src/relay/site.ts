// All that a relay answers over HTTP: the spectators' page, its missions' assets, and how it is doing.
import type { Health } from '@podbay/formats';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { STATUS_CODES } from 'node:http';
import { join } from 'node:path';
import { PAGE_OPTIONS, setAssetHeaders, WEB_ROOT } from '../server/http/assets';
import { safetyHeaders } from '../server/http/headers';
import { dropStoppedDownloads } from '../server/http/slow-readers';
import { readVersion } from '../shipped';
import type { Relay } from './relay';

const APP = 'camera';
const ASSET_HEADERS = {
  'Content-Type': 'application/octet-stream',
  'Cache-Control': 'public, max-age=31536000, immutable',
};

export function siteOf(relay: Relay, isSecure: boolean): Express {
  const version = readVersion();
  const site = express();
  site.use(safetyHeaders(isSecure), dropStoppedDownloads());
  site.use(`/apps/${APP}`, express.static(join(WEB_ROOT, APP), { setHeaders: setAssetHeaders }));
  site.get('/', ({ url }, response) => response.redirect(url.replace(/^[^?]*/, '/watch')));
  site.get('/watch', (_request, response) => response.sendFile(`${APP}/index.html`, PAGE_OPTIONS));
  site.get('/api/watch/assets/:sha256', ({ params }, response) => {
    const asset = relay.findAsset(params.sha256);
    if (!asset)
      response.status(404).json({ message: 'No mission that is on show has that asset.' });
    else if (asset === 'coming') response.status(503).json({ message: 'It is on its way.' });
    else response.set(ASSET_HEADERS).end(asset);
  });
  site.get('/api/health', (_request, response) => {
    const { trouble, spectators } = relay;
    const health: Health = { status: trouble ? 'alarm' : 'ok', version };
    response.status(trouble ? 503 : 200).json({ ...health, trouble, spectators });
  });
  site.use((_request, response) => {
    response.status(404).json({ message: 'This is a relay, and serves only /watch.' });
  });
  site.use(sendError);
  return site;
}

/** Express's own would show the stack. */
const sendError: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (response.headersSent) return next(error);
  const { status = 500 } = error;
  response.status(status).json({ message: STATUS_CODES[status] });
};
