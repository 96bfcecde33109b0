// Watches today's nights. It plans round a pod that goes out of service, queues a final that is
// due, and warns the desk of whatever needs the operator.
import { HttpException, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { InputError } from '@podbay/formats';
import { auditTime, merge, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Berth } from '../groups/berths';
import { BerthsService } from '../groups/berths.service';
import { unlessStorageFault } from '../storage/faults';
import { FixturesService } from './fixtures.service';
import { stageOf, type Night } from './night';
import { Nights } from './nights.service';
import { planFinal, planHeats } from './plan';
import { Planning } from './planning';
import { isGrounded, podsInService } from './pods';
import { snagOf } from './snags';

/** Stations report in bursts. */
const LOOK_INTERVAL_MS = 250;

type Duty = 'heats' | 'final';

@Injectable()
export class StewardService implements OnModuleInit, OnModuleDestroy {
  private looks: Subscription | undefined;
  /** How each night stood when it was last seen to, so that nothing is tried or said twice. */
  private readonly seen = new Map<number, string>();

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly planning: Planning,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly berths: BerthsService,
    private readonly nights: Nights,
    private readonly fixtures: FixturesService,
  ) {}

  onModuleInit(): void {
    const look = this.planning.chore('see to the league nights', () =>
      this.look().catch(unlessStorageFault),
    );
    this.looks = merge(this.changes.state, this.database.guard.fault)
      .pipe(auditTime(LOOK_INTERVAL_MS))
      .subscribe(look);
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }

  /** A fault of storage has its own alarm, and what it held up is seen to when it ends. */
  private async look(): Promise<void> {
    if (this.database.guard.fault.value) return;
    const ids = await this.nights.current();
    for (const id of [...this.seen.keys()].filter((seenId) => !ids.includes(seenId))) {
      this.seen.delete(id);
      this.alarms.clear(keyOf(id));
    }
    for (const id of ids) await this.seeTo(id).catch(unlessStorageFault);
  }

  private async seeTo(id: number): Promise<void> {
    // In a turn, or a re-fly would be seen half done.
    const night = await this.turns.take(() => this.nights.read(id));
    const bays = await this.berths.bays();
    const duty = dutyOf(night, bays);
    const snag = snagOf(night, bays)?.message;
    const standing = JSON.stringify([duty, snag, duty && podsInService(bays)]);
    if (this.seen.get(id) === standing) return;

    const trouble = duty ? await this.carryOut(id, duty) : snag;
    this.seen.set(id, standing);
    if (!trouble) return this.alarms.clear(keyOf(id));
    const message = `${night.name}: ${trouble} See its page, under Parties.`;
    this.alarms.raise(keyOf(id), { level: 'warning', message, dismissible: true });
  }

  /** Gives the reason if it is refused. */
  private async carryOut(id: number, duty: Duty): Promise<string | undefined> {
    try {
      await this.fixtures.arrange(
        () => this.nights.read(id),
        async ({ night, bays }) => {
          if (dutyOf(night, bays) !== duty) return undefined;
          const plan =
            duty === 'final' ? planFinal(night, bays) : await planHeats(night, bays, Math.random);
          return { night, plan };
        },
      );
    } catch (error) {
      if (!(error instanceof HttpException || error instanceof InputError)) throw error;
      return `the ${duty} could not be planned. ${error.message}`;
    }
    this.changes.records.next();
    return undefined;
  }
}

function keyOf(nightId: number): string {
  return `league-${nightId}`;
}

function dutyOf(night: Night, bays: Berth[]): Duty | undefined {
  const { heats, final, isClosed, autoFinal, hadFinal } = night;
  if (isClosed) return undefined;
  if (final) return isGrounded(final, bays) ? 'final' : undefined;
  if (heats.some((heat) => isGrounded(heat, bays))) return 'heats';
  return autoFinal && !hadFinal && stageOf(night) === 'final' ? 'final' : undefined;
}
