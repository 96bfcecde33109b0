// Makes a change that is sent again, with the same `Idempotency-Key`, act once.
import {
  BadRequestException,
  Injectable,
  UnprocessableEntityException,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { IDEMPOTENCY_HEADER } from '@podbay/formats';
import type { Request } from 'express';
import { createHash } from 'node:crypto';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { changerOf } from '../access/access.guard';
import { AnswerMemory } from './answer-memory';
import { KEY_LIFE_MS, Receipts } from './receipts';

export const MAX_KEY_LENGTH = 255;
const LIMITS = { lifeMs: KEY_LIFE_MS, maxCharacters: 16_000_000 };

@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  private readonly answers = new AnswerMemory(LIMITS);

  constructor(private readonly receipts: Receipts) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const caller = changerOf(context);
    const request = context.switchToHttp().getRequest<Request>();
    const key = request.get(IDEMPOTENCY_HEADER);
    if (!caller || key === undefined) return next.handle();
    if (key === '' || key.length > MAX_KEY_LENGTH) {
      throw new BadRequestException(
        `${IDEMPOTENCY_HEADER}: expected 1 to ${MAX_KEY_LENGTH} characters`,
      );
    }

    const ownKey = `${caller.kind} ${caller.id} ${key}`;
    const work = (): Promise<unknown> =>
      this.receipts.once(ownKey, () => lastValueFrom(next.handle()));
    const answer = this.answers.once(ownKey, fingerprintOf(request), work);
    if (answer) return from(answer);
    throw new UnprocessableEntityException(
      `That ${IDEMPOTENCY_HEADER} was used for another request. Give each request its own.`,
    );
  }
}

function fingerprintOf({ method, originalUrl, body }: Request): string {
  return createHash('sha256')
    .update(`${method} ${originalUrl}\n`)
    .update(body instanceof Uint8Array ? body : JSON.stringify(body ?? null))
    .digest('hex');
}
