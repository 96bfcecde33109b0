// The steps between a mission's launch and its end. They go on whether or not the database takes
// them. Whoever calls one holds a turn.
import { Injectable } from '@nestjs/common';
import { formatClock, InputError, MAX_LENGTH_SECONDS } from '@podbay/formats';
import { SITELINK_NOTICE_TICKS } from '@podbay/station';
import type { Edition } from '../content/edition';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import type { Mission as StoredMission } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { ScheduleService } from '../missions/schedule.service';
import { unlessStorageFault } from '../storage/faults';
import type { JournalFile } from './journal-file';
import { LoadedMission, type Standing } from './loaded-mission';
import { missionOf } from './mission-of';
import { refuse } from './refuse';
import { StepsService, TOO_LATE } from './steps.service';

/** Time that is asked for this soon after the last was added is the second half of a double click. */
const DOUBLE_CLICK_MS = 700;

@Injectable()
export class InFlightService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly schedule: ScheduleService,
    private readonly loaded: LoadedMissions,
    private readonly steps: StepsService,
  ) {}

  /** Gives a mission that was running its room back. @throws InputError */
  async reopen(stored: StoredMission, file: JournalFile): Promise<LoadedMission> {
    const edition = await this.schedule.editionOf(stored);
    const mission = file.tryOnce(() => {
      const journal = file.reopen(() => missionOf(stored, edition).files);
      return new LoadedMission(stored, journal, this.options, this.changes, this.alarms);
    });
    this.loaded.add(mission);
    if (mission.mission.files.egg !== stored.egg)
      await this.reconcile(mission, stored.egg, edition);
    await this.note(mission, { state: 'paused', launchedAt: stored.launchedAt ?? new Date() });
    return mission;
  }

  /** The operator's pause. It also keeps a mission that is waiting for its pods from resuming. */
  async hold(id: number): Promise<void> {
    const { state, heldByOperator } = await this.schedule.find(id);
    if (state !== 'paused' || heldByOperator) await this.steps.check(id, 'pause');
    const mission = this.flightOf(id);
    mission.room.pause(await this.noticeFor(id));
    if (mission.room.world.schedule?.holdTick === null) refuse(TOO_LATE);
    await this.note(mission, { state: 'paused', heldByOperator: true });
  }

  /** Holds a mission in flight as a restart would, to resume by itself once its pods are back. */
  async awaitPods(mission: LoadedMission): Promise<void> {
    const { room } = mission;
    mission.openedAtMs = performance.now();
    if (!['countdown', 'running'].includes(room.phase) || room.isClosing) return;
    room.pause();
    await this.note(mission, { state: 'paused' });
  }

  /** The operator's resume waits for no pod. The referee withdraws whoever is absent. */
  async release(id: number): Promise<void> {
    await this.steps.check(id, 'resume');
    await this.resume(this.flightOf(id));
  }

  async resume(mission: LoadedMission): Promise<void> {
    await this.note(mission, { state: 'running', heldByOperator: false });
    mission.room.resume(this.options.countdownSeconds);
  }

  /** `askedAtMs` is by `performance.now()`, and from before the wait for a turn. */
  async addTime(id: number, seconds: number, askedAtMs: number): Promise<void> {
    await this.steps.check(id, 'addTime');
    const mission = this.flightOf(id);
    if (askedAtMs < mission.extendedAtMs + DOUBLE_CLICK_MS) {
      refuse('Time was added a moment ago. Ask again to add more.');
    }
    const spareSeconds = MAX_LENGTH_SECONDS - mission.lengthSeconds;
    if (seconds > spareSeconds) {
      refuse(`A mission lasts four hours at most, so add ${formatClock(spareSeconds)} or less.`);
    }
    mission.room.addTime(seconds);
    mission.extendedAtMs = performance.now();
    this.changes.state.next();
  }

  /** The room ends it a moment later, and then it is finished like any other. */
  async stop(id: number): Promise<void> {
    await this.steps.check(id, 'stop');
    const mission = this.flightOf(id);
    mission.room.stop(await this.noticeFor(id));
    await this.note(mission, { heldByOperator: false });
  }

  /** Offers the database what it has refused of the mission's standing. */
  async catchUp(mission: LoadedMission): Promise<void> {
    if (!mission.unstored) return;
    try {
      await this.database.mission.update({ where: { id: mission.id }, data: mission.unstored });
      mission.unstored = undefined;
    } catch (error) {
      unlessStorageFault(error);
    }
  }

  /** The last run ended between storing a latecomer and telling the journal, or the row is damaged. */
  private async reconcile(
    mission: LoadedMission,
    storedEgg: string,
    { files }: Edition,
  ): Promise<void> {
    try {
      mission.seatLatecomers(storedEgg, files);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.note(mission, { egg: mission.mission.files.egg });
      const message = `The egg of mission ${mission.id} was damaged in the database, and has been put back from its journal.`;
      const key = `damaged-egg-${mission.id}`;
      this.alarms.raise(key, { level: 'warning', message, dismissible: true });
    }
  }

  /** Undefined leaves the room its usual notice. */
  private async noticeFor(missionId: number): Promise<number | undefined> {
    const where = { missionId, seat: { not: null }, bay: { site: { not: null } } };
    return (await this.database.station.count({ where })) > 0 ? SITELINK_NOTICE_TICKS : undefined;
  }

  private flightOf(id: number): LoadedMission {
    const mission = this.loaded.get(id);
    if (!mission) throw new Error(`Mission ${id} is in flight, but has no room`);
    return mission;
  }

  /** A mission in flight is paused, resumed and stopped whether or not the database takes it. */
  private async note(mission: LoadedMission, standing: Standing): Promise<void> {
    mission.unstored = { ...mission.unstored, ...standing };
    this.changes.state.next();
    await this.catchUp(mission);
  }
}
