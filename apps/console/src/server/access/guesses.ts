// Limits guessing at passwords. It counts by address and never by name, so that a customer who
// guesses at the admin's password locks nobody out but themselves.
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { addressOf, spend } from '../limits/spend';
import { isStorageFault } from '../storage/faults';

export const MAX_GUESSES_PER_MINUTE = 10;
const MINUTE_SECONDS = 60;

@Injectable()
export class Guesses {
  private readonly counts = new RateLimiterMemory({
    points: MAX_GUESSES_PER_MINUTE,
    duration: MINUTE_SECONDS,
  });

  /** An attempt counts from its start, so that many at once cannot slip through, until it succeeds. */
  async limit<T>(response: Response, attempt: () => Promise<T>): Promise<T> {
    const address = addressOf(response);
    await spend(
      this.counts,
      response,
      (seconds) => `Too many wrong tries from this device. Try again in ${seconds} s.`,
    );
    const result = await attempt().catch(async (error: unknown) => {
      // A fault of the console's own is no wrong guess.
      if (isStorageFault(error)) await this.counts.reward(address);
      throw error;
    });
    await this.counts.reward(address);
    return result;
  }
}
