// What a guest does from their phone: ask for a place, follow the request, and withdraw it.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { MAX_WAITING_SIGN_UPS, type SignUpInput, type SignUpProgress } from '@podbay/formats';
import { hashSecret } from '../access/secrets';
import { steadyDate } from '../core/steady-time';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { SignUp } from '../database/generated/client';
import { FlyersService } from '../groups/flyers.service';
import { CallsignsService } from './callsigns.service';
import { SeatsService } from './seats.service';
import { stateOf, WaitingList, within } from './waiting-list.service';

/** After this a phone is told nothing more, so that the next visit starts afresh. */
export const SIGN_UP_KEPT_HOURS = 12;
/** Of those that no longer wait. */
const MAX_KEPT_SIGN_UPS = 5000;

@Injectable()
export class RequestsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly flyers: FlyersService,
    private readonly callsigns: CallsignsService,
    private readonly waiting: WaitingList,
    private readonly seats: SeatsService,
  ) {}

  /** A key that has been seen gets its first request. `admit` may refuse a new and sound one. */
  add(
    input: SignUpInput,
    pilotId: number | null,
    admit: () => Promise<void>,
  ): Promise<SignUpProgress> {
    const { key, friendKey, callsign, vehicle, experience } = input;
    return this.turns.take(async () => {
      const earlier = await this.find(key);
      if (earlier) return this.progressOf(earlier);

      await this.check(input, pilotId);
      await admit();
      const friend = friendKey ? await this.find(friendKey) : null;
      await this.forgetOld();
      const row = await this.database.signUp.create({
        data: {
          ...{ callsign, vehicle, experience, pilotId },
          keyHash: hashSecret(key),
          friendOf: friend?.callsign,
          askedAt: steadyDate(),
        },
      });
      this.waiting.changed.next();
      return this.progressOf(row);
    });
  }

  async follow(key: string): Promise<SignUpProgress> {
    return this.progressOf(await this.get(key));
  }

  withdraw(key: string): Promise<SignUpProgress> {
    return this.turns.take(async () => {
      const row = await this.get(key);
      if (row.state === 'confirmed') {
        throw new ConflictException(
          'You have been confirmed. Ask at the desk to give up your pod.',
        );
      }
      if (stateOf(row) !== 'waiting') return this.progressOf(row);
      const data = { state: 'withdrawn' } as const;
      const withdrawn = await this.database.signUp.update({ where: { id: row.id }, data });
      this.waiting.changed.next();
      return this.progressOf(withdrawn);
    });
  }

  private async check(
    { callsign, vehicle, experience }: SignUpInput,
    pilotId: number | null,
  ): Promise<void> {
    // Whatever would stop the operator from confirming it, such as the blocklist.
    await this.flyers.pilots([{ callsign, vehicle, experience, pilotId }]);
    const waiting = await this.waiting.rows();
    const pilot =
      pilotId === null
        ? undefined
        : await this.database.pilot.findUniqueOrThrow({ where: { id: pilotId } });
    if (pilot) {
      const isWaiting = waiting.some((row) => row.pilotId === pilot.id);
      if (isWaiting || (await this.callsigns.placeOf(callsign, pilot.id))) {
        throw new ConflictException(`${pilot.callsign} has checked in already. Ask at the desk.`);
      }
    }
    if (await this.callsigns.isTaken(callsign, pilot)) {
      const remedy = pilot ? '' : ', or if it is yours, show the code from your score sheet';
      throw new ConflictException(`The callsign ${callsign} is taken. Choose another${remedy}.`);
    }
    if (waiting.length >= MAX_WAITING_SIGN_UPS) {
      throw new ConflictException('The waiting list is full. Try again soon, or ask at the desk.');
    }
  }

  private async forgetOld(): Promise<void> {
    const { signUp } = this.database;
    const newestId = (await signUp.aggregate({ _max: { id: true } }))._max.id ?? 0;
    await signUp.deleteMany({
      where: {
        OR: [
          { NOT: { askedAt: within(SIGN_UP_KEPT_HOURS * 60) } },
          { state: { not: 'waiting' }, id: { lte: newestId - MAX_KEPT_SIGN_UPS } },
        ],
      },
    });
  }

  private async get(key: string): Promise<SignUp> {
    const row = await this.find(key);
    if (!row) throw new NotFoundException('There is no such request. Check in again.');
    return row;
  }

  private find(key: string): Promise<SignUp | null> {
    const where = { keyHash: hashSecret(key), askedAt: within(SIGN_UP_KEPT_HOURS * 60) };
    return this.database.signUp.findUnique({ where });
  }

  private async progressOf(row: SignUp): Promise<SignUpProgress> {
    const { callsign, vehicle, experience } = row;
    return { callsign, vehicle, experience, state: stateOf(row), seat: await this.seats.of(row) };
  }
}
