// Remembers across a restart which keyed requests were taken up, so that a retry cannot act twice.
// Answers may hold secrets and are not stored, so such a retry is told what became of the first try.
import { ConflictException, HttpException, HttpStatus, Injectable } from '@nestjs/common';
import { InputError } from '@podbay/formats';
import { sha256Of } from '../../sha256';
import { Database } from '../database/database';
import type { Receipt } from '../database/generated/client';
import { isStorageFault } from '../storage/faults';

export const KEY_LIFE_MS = 60 * 60 * 1000;

@Injectable()
export class Receipts {
  constructor(private readonly database: Database) {}

  /** @throws ConflictException when an earlier run of the console took this key up. */
  async once(key: string, work: () => Promise<unknown>): Promise<unknown> {
    const { receipt } = this.database;
    const where = { keyHash: sha256Of(key) };
    const oldest = new Date(Date.now() - KEY_LIFE_MS);
    const earlier = await ifPossible(receipt.findUnique({ where }));
    if (earlier && earlier.at >= oldest) throw new ConflictException(fateOf(earlier));
    await ifPossible(
      this.database.$transaction([
        receipt.deleteMany({ where: { at: { lt: oldest } } }),
        receipt.create({ data: where }),
      ]),
    );

    try {
      const answer = await work();
      await ifPossible(
        receipt.updateMany({ where, data: { isDone: true, answerId: idOf(answer) } }),
      );
      return answer;
    } catch (error) {
      if (isRefusal(error)) await ifPossible(receipt.deleteMany({ where }));
      throw error;
    }
  }
}

/** A mission can be paused and stopped while the database takes nothing. */
function ifPossible<T>(query: Promise<T>): Promise<T | undefined> {
  return query.catch((error: unknown) => {
    if (isStorageFault(error)) return undefined;
    throw error;
  });
}

/** It has changed nothing, so asking again can do no harm. */
function isRefusal(error: unknown): boolean {
  if (error instanceof HttpException) return error.getStatus() < HttpStatus.INTERNAL_SERVER_ERROR;
  return error instanceof InputError;
}

function idOf(answer: unknown): number | null {
  const { id } = (answer ?? {}) as { id?: unknown };
  return typeof id === 'number' ? id : null;
}

function fateOf({ isDone, answerId }: Receipt): string {
  if (!isDone) {
    return 'The console restarted while it was doing this. Check whether it was done before you ask again.';
  }
  const id = answerId === null ? '' : ` (id ${answerId})`;
  return `This was done before the console restarted${id}, and has not been done again.`;
}
