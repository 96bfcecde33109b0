// How often one address may call the routes that need no sign-in. Staff and stations are not counted.
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { callerOf } from '../access/access.guard';
import { spend } from './spend';

export const RATE_SECONDS = 10;
/** Enough for every sign of a venue, and a crowd's phones, behind one proxy. */
export const MAX_OPEN_CALLS = 2000;
/** Of those, the replays and offline pages, which are megabytes to make. */
export const MAX_REPLAY_DOWNLOADS = 64;
const REPLAY_DOWNLOAD = /^\/api\/replays\/[^/]+\/(spool|page)/i;

export class OpenRoutesGuard implements CanActivate {
  private readonly calls = limiterOf(MAX_OPEN_CALLS);
  private readonly downloads = limiterOf(MAX_REPLAY_DOWNLOADS);

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const http = context.switchToHttp();
    const request = http.getRequest<Request>();
    if (callerOf(request)) return true;
    const limiter = REPLAY_DOWNLOAD.test(request.path) ? this.downloads : this.calls;
    await spend(
      limiter,
      http.getResponse<Response>(),
      (seconds) => `That is too many requests from this address. Try again in ${seconds} s.`,
    );
    return true;
  }
}

function limiterOf(points: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: RATE_SECONDS });
}
