// How much one address may ask of self check-in. Wrong codes are counted apart, as guesses.
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { spend } from '../limits/spend';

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
    return spend(this.calls, response, refusal('That is too many requests from this address.'));
  }

  countSignUp(response: Response): Promise<void> {
    return spend(this.signUps, response, refusal('This phone has checked in as many as it may.'));
  }
}

function limiterOf(points: number, minutes: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: minutes * 60 });
}

function refusal(cause: string): (seconds: number) => string {
  return (seconds) => `${cause} Try again in ${Math.ceil(seconds / 60)} min, or ask at the desk.`;
}
