// Serves the browser apps: their assets under `/apps/NAME/`, and their pages.
import { NotFoundException } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { PAGE_OPTIONS, setAssetHeaders, WEB_ROOT } from './assets';

/** By the path's first step. Every other path is the console's, which routes it in the browser. */
export const STATION_APPS = new Map([
  ['station', 'pod'],
  ['pod', 'pod'],
  ['sign', 'pod'],
  ['camera', 'camera'],
  ['watch', 'camera'],
  ['lobby', 'camera'],
  ['join', 'camera'],
  ['review', 'review'],
  ['replay', 'review'],
]);

export function servePages(app: NestExpressApplication): void {
  app.useStaticAssets(WEB_ROOT, { prefix: '/apps', setHeaders: setAssetHeaders });
  app.use(sendPage);
}

function sendPage(request: Request, response: Response, next: NextFunction): void {
  const step = request.path.split('/')[1] ?? '';
  if (step === 'api' || step === 'metrics') return next();
  if (step === 'apps' || !['GET', 'HEAD'].includes(request.method)) {
    return next(new NotFoundException(`There is nothing to ${request.method} at ${request.path}.`));
  }
  const page = `${STATION_APPS.get(step) ?? 'console'}/index.html`;
  response.sendFile(page, PAGE_OPTIONS);
}
