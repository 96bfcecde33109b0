// Watches today's nights. It plans round a pod that goes out of service, queues a final that is
// due, and warns the desk of whatever needs the operator.
import { HttpException, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { InputError } from '@podbay/formats';
import { auditTime, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import type { Berth } from '../groups/berths';
import { BerthsService } from '../groups/berths.service';
import { FAULT_WORDS, storageFaultOf, unlessStorageFault } from '../storage/faults';
import { FixturesService } from './fixtures.service';
import { stageOf, type Night } from './night';
import { Nights } from './nights.service';
import { planFinal, planHeats } from './plan';
import { isGrounded } from './pods';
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
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly berths: BerthsService,
    private readonly nights: Nights,
    private readonly fixtures: FixturesService,
  ) {}

  onModuleInit(): void {
    const look = this.turns.chore('see to the league nights', () =>
      this.look().catch(unlessStorageFault),
    );
    this.looks = this.changes.state.pipe(auditTime(LOOK_INTERVAL_MS)).subscribe(look);
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }

  private async look(): Promise<void> {
    const ids = await this.nights.current();
    for (const id of [...this.seen.keys()].filter((seenId) => !ids.includes(seenId))) {
      this.seen.delete(id);
      this.alarms.clear(keyOf(id));
    }
    for (const id of ids) await this.seeTo(await this.nights.read(id), await this.berths.bays());
  }

  private async seeTo(night: Night, bays: Berth[]): Promise<void> {
    const duty = dutyOf(night, bays);
    const snag = snagOf(night, bays)?.message;
    const standing = JSON.stringify([duty, snag, duty && bays.map(({ pods }) => pods.length)]);
    if (this.seen.get(night.id) === standing) return;
    this.seen.set(night.id, standing);

    const trouble = duty ? await this.carryOut(duty, night, bays) : snag;
    if (!trouble) return this.alarms.clear(keyOf(night.id));
    const message = `${night.name}: ${trouble} See its page, under Parties.`;
    this.alarms.raise(keyOf(night.id), { level: 'warning', message, dismissible: true });
  }

  /** Gives the reason if it cannot be done. */
  private async carryOut(duty: Duty, night: Night, bays: Berth[]): Promise<string | undefined> {
    try {
      const plan =
        duty === 'final' ? planFinal(night, bays) : await planHeats(night, bays, Math.random);
      await this.fixtures.store(night, plan);
    } catch (error) {
      return `the ${duty} could not be planned. ${reasonOf(error)}`;
    }
    this.changes.state.next();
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

/** Any other error is a bug. */
function reasonOf(error: unknown): string {
  if (error instanceof HttpException || error instanceof InputError) return error.message;
  const fault = storageFaultOf(error);
  if (!fault) throw error;
  return FAULT_WORDS[fault].cause;
}
