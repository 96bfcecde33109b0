// How much one address may ask of self check-in. Wrong codes are counted apart, as guesses.
import { HttpException, HttpStatus, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** A family, from one phone. */
export const MAX_SIGN_UPS = 10;
export const SIGN_UP_WINDOW_MINUTES = 10;
/** Enough for a crowd of phones behind one router, each following its request. */
export const MAX_JOIN_CALLS_PER_MINUTE = 900;

@Injectable()
export class Allowances {
  private readonly calls = limiterOf(MAX_JOIN_CALLS_PER_MINUTE, 1);
  private readonly signUps = limiterOf(MAX_SIGN_UPS, SIGN_UP_WINDOW_MINUTES);

  countCall(response: Response): Promise<void> {
    return spend(this.calls, response, 'That is too many requests from this address.');
  }

  countSignUp(response: Response): Promise<void> {
    return spend(this.signUps, response, 'This phone has checked in as many as it may.');
  }
}

function limiterOf(points: number, minutes: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: minutes * 60 });
}

async function spend(limiter: RateLimiterMemory, response: Response, cause: string): Promise<void> {
  const address = response.req.socket.remoteAddress ?? '';
  const { consumedPoints, msBeforeNext } = await limiter.penalty(address);
  if (consumedPoints <= limiter.points) return;
  // It goes by the wall clock, which may have been set back.
  const seconds = Math.max(1, Math.min(Math.ceil(msBeforeNext / 1000), limiter.duration));
  response.set('Retry-After', String(seconds));
  throw new HttpException(
    `${cause} Try again in ${Math.ceil(seconds / 60)} min, or ask at the desk.`,
    HttpStatus.TOO_MANY_REQUESTS,
  );
}
