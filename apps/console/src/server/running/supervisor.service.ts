// Takes the steps that nobody asks for: loading a mission that is due, finding it ready, resuming
// it when its hosts are back, and storing it when it ends.
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { InputError, type MissionHost } from '@podbay/formats';
import { interval, merge, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { LoadedMissions } from '../missions/loaded-missions';
import { MissionViewsService } from '../missions/mission-views.service';
import { QueueService } from '../missions/queue.service';
import { BaysService } from '../stations/bays.service';
import { isStorageFault } from '../storage/faults';
import { ChoicesService } from './choices.service';
import { InFlightService } from './in-flight.service';
import type { LoadedMission } from './loaded-mission';
import { StepsService } from './steps.service';

const ROUND_INTERVAL_MS = 250;
const RETRY_DELAY_MS = 5000;

@Injectable()
export class SupervisorService implements OnModuleDestroy {
  private rounds: Subscription | undefined;
  /** The missions whose step failed, and when to try each again. */
  private readonly retryAtMs = new Map<number, number>();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly queue: QueueService,
    private readonly views: MissionViewsService,
    private readonly loaded: LoadedMissions,
    private readonly bays: BaysService,
    private readonly steps: StepsService,
    private readonly inFlight: InFlightService,
    private readonly choices: ChoicesService,
  ) {}

  start(): void {
    const makeRound = this.turns.chore('look after the missions', () => this.makeRound());
    this.rounds = merge(this.changes.state, interval(ROUND_INTERVAL_MS)).subscribe(makeRound);
  }

  onModuleDestroy(): void {
    this.rounds?.unsubscribe();
  }

  private async makeRound(): Promise<void> {
    for (const mission of this.loaded.all())
      await this.attempt(mission.id, () => this.tend(mission));

    // One a round, since loading it may block the rest.
    for (const id of await this.queue.due()) {
      if (!this.mayTry(id) || (await this.views.read(id)).blockers.length > 0) continue;
      return this.attempt(id, () => this.steps.load(id));
    }
  }

  private async tend(mission: LoadedMission): Promise<void> {
    const { id, room } = mission;
    await this.inFlight.catchUp(mission);
    if (mission.isOver) return this.steps.finish(mission);
    if (room.phase !== 'waiting' && room.phase !== 'paused') return this.changes.readings.next();

    const { state, blockers, hosts, heldByOperator, autoLaunchAt } = await this.views.read(id);
    if (state === 'paused' && heldByOperator) return;
    if (blockers.length > 0) {
      if (state === 'ready') await this.steps.setReadiness(mission, 'loading');
      if (state === 'paused') await this.limitWait(mission, hosts);
    } else if (state === 'loading') {
      await this.steps.setReadiness(mission, 'ready');
    } else if (state === 'paused') {
      await this.inFlight.resume(mission);
    } else if (autoLaunchAt !== null && Date.parse(autoLaunchAt) <= Date.now()) {
      this.choices.closeForLaunch(id);
      if (!this.choices.isSpreading(id)) await this.steps.launch(id);
    }
  }

  /** The referee withdraws whoever is still absent. A trial has no operator to decide for it. */
  private async limitWait(mission: LoadedMission, hosts: MissionHost[]): Promise<void> {
    if (performance.now() < mission.openedAtMs + this.options.podWaitSeconds * 1000) return;
    const pods = hosts.filter(({ role, bot, removed }) => role === 'pod' && !bot && !removed);
    if (pods.length === 0 || pods.some(({ blocker }) => blocker === null)) {
      return this.inFlight.resume(mission);
    }
    const { kind } = await this.bays.choose(mission.bayId ?? undefined);
    if (kind === 'trial') await this.steps.abort(mission.id);
  }

  private mayTry(missionId: number): boolean {
    return performance.now() >= (this.retryAtMs.get(missionId) ?? 0);
  }

  /** One mission's trouble, such as a full disk, holds up no other. */
  private async attempt(missionId: number, step: () => Promise<void>): Promise<void> {
    if (!this.mayTry(missionId)) return;
    try {
      await step();
      this.retryAtMs.delete(missionId);
    } catch (err) {
      // The alarm for a failure of storage has been logged once, and that is enough.
      const level = isStorageFault(err) ? 'debug' : 'error';
      this.options.log[level]({ err, missionId }, 'A mission could not go on, and will try again');
      this.retryAtMs.set(missionId, performance.now() + RETRY_DELAY_MS);
      if (!(err instanceof InputError)) return this.changes.failures.next();
      const message = `Mission ${missionId} cannot go on, and must be edited or cancelled: ${err.message}`;
      this.alarms.raise(`stuck-${missionId}`, { level: 'warning', message, dismissible: true });
    }
  }
}
