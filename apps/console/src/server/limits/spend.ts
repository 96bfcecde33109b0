// Counts a request against the allowance of the address that it came from.
import { HttpException, HttpStatus } from '@nestjs/common';
import type { Response } from 'express';
import type { RateLimiterMemory } from 'rate-limiter-flexible';

export function addressOf({ req }: Response): string {
  return req.socket.remoteAddress ?? '';
}

/** @throws 429 once the allowance is spent, in the words that `refusal` gives for the wait. */
export async function spend(
  limiter: RateLimiterMemory,
  response: Response,
  refusal: (seconds: number) => string,
): Promise<void> {
  const { consumedPoints, msBeforeNext } = await limiter.penalty(addressOf(response));
  if (consumedPoints <= limiter.points) return;
  // It goes by the wall clock, which may have been set back.
  const seconds = Math.max(1, Math.min(Math.ceil(msBeforeNext / 1000), limiter.duration));
  response.set('Retry-After', String(seconds));
  throw new HttpException(refusal(seconds), HttpStatus.TOO_MANY_REQUESTS);
}
