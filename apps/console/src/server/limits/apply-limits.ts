// Puts the limits on requests in place. docs/reliability/limits.md lists them all.
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Logger } from 'pino';
import { BodiesGuard } from './bodies.guard';
import { limitConnections } from './connections';
import { OpenRoutesGuard } from './open-routes.guard';
import { dropSlowStrangers } from './slow-strangers';

export function applyLimits(app: NestExpressApplication, log: Logger): void {
  limitConnections(app.getHttpServer(), log);
  app.use(dropSlowStrangers);
  // These follow the access guard, which has by then found out who is calling.
  app.useGlobalGuards(new OpenRoutesGuard(), new BodiesGuard());
}
