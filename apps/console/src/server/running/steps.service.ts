// The steps of a mission's life, each carried out in the database and the room together. Whoever
// calls one holds a turn.
import { Injectable } from '@nestjs/common';
import { formatClock, InputError, MAX_LENGTH_SECONDS, type MissionView } from '@podbay/formats';
import { loadMission, refusal, type Mission, type MissionStep } from '@podbay/sim';
import { SITELINK_NOTICE_TICKS } from '@podbay/station';
import { Subject } from 'rxjs';
import { CamerasService } from '../cameras/cameras.service';
import type { Edition } from '../content/edition';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { Prisma, type Mission as StoredMission } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { MissionViewsService } from '../missions/mission-views.service';
import { outlineOf } from '../missions/outline';
import { ScheduleService } from '../missions/schedule.service';
import { LOADED_STATES } from '../missions/states';
import { SpoolsService } from '../spools/spools.service';
import { isStorageFault, unlessStorageFault } from '../storage/faults';
import { broadcastOf } from '../venue/broadcast';
import { VenueService } from '../venue/venue.service';
import { cast, RELEASED } from './casting';
import { JournalFile } from './journal-file';
import { JournalSweeper } from './journal-sweeper';
import { LoadedMission, type Standing } from './loaded-mission';
import { refuse } from './refuse';

/** Time that is asked for this soon after the last was added is the second half of a double click. */
const DOUBLE_CLICK_MS = 700;
/** A mission that has lost its journal is loaded again. */
const UNLAUNCHED = { launchedAt: null, heldByOperator: false, broadcast: Prisma.DbNull };
const TOO_LATE = 'It is too late for that: this mission is ending.';
const UP_TO_THE_END: readonly MissionStep[] = ['stop', 'abort', 'reFly'];

export interface Milestone {
  missionId: number;
  step: 'loaded' | 'launched' | 'ended';
}

@Injectable()
export class StepsService {
  /** Each is told once it is stored, while the mission has its room. A reload is none. */
  readonly milestones = new Subject<Milestone>();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly sweeper: JournalSweeper,
    private readonly schedule: ScheduleService,
    private readonly views: MissionViewsService,
    private readonly loaded: LoadedMissions,
    private readonly spools: SpoolsService,
    private readonly cameras: CamerasService,
    private readonly venue: VenueService,
    private readonly alarms: Alarms,
  ) {}

  async load(id: number): Promise<void> {
    const view = await this.views.read(id);
    refuseFor(refusal(view.state, 'load') ?? blocked(view, 'loaded'));
    await this.open(await this.schedule.find(id));
  }

  /** Gives the mission a room and its stations their parts. @throws InputError */
  async open(stored: StoredMission): Promise<void> {
    const { id } = stored;
    const { map, hosts } = outlineOf(stored);
    // One that starts over, after an amendment or a restart, keeps its content and its cameras.
    const cam = stored.loadedAt ? stored.cam : await this.cameras.ownCam(map);
    const edition = await this.schedule.editionOf(stored);
    const mission = missionOf({ ...stored, cam }, edition);
    const kept = { loadedAt: stored.loadedAt ?? new Date(), cam, edition: edition.key };
    // A live cam or a review station stays with the loaded mission that has it.
    const free = await this.database.station.findMany({
      where: { NOT: { mission: { id: { not: id }, state: { in: LOADED_STATES } } } },
    });
    // An amendment can renumber the seats, so a pod's pilot is known by callsign.
    const { seats: seatsBefore } = this.loaded.get(id)?.mission ?? mission;
    const staysSeated = (stationId: number, seat: number | null): boolean => {
      const before = free.find((station) => station.id === stationId);
      if (!before?.isSeated || before.missionId !== id || before.seat === null) return false;
      return seat !== null && seatsBefore[before.seat]?.callsign === mission.seats[seat]?.callsign;
    };
    await this.database.$transaction([
      this.database.station.updateMany({ where: { missionId: id }, data: RELEASED }),
      ...cast(hosts, free).map(({ stationId, ...part }) =>
        this.database.station.update({
          where: { id: stationId },
          data: { missionId: id, ...part, isSeated: staysSeated(stationId, part.seat) },
        }),
      ),
      this.database.mission.update({
        where: { id },
        data: { state: 'loading', ...kept, ...UNLAUNCHED },
      }),
    ]);
    this.loaded.remove(id);
    new JournalFile(id, this.options).delete();
    this.loaded.add(new LoadedMission(stored, mission, this.options, this.changes, this.alarms));
    if (!stored.loadedAt) this.milestones.next({ missionId: id, step: 'loaded' });
    this.changes.state.next();
  }

  /** Before the launch, has a mission that is loaded start over from its rewritten egg. */
  async reload(id: number): Promise<void> {
    if (this.loaded.get(id)) await this.open(await this.schedule.find(id));
  }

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

  async setReadiness(mission: LoadedMission, state: 'loading' | 'ready'): Promise<void> {
    mission.readyAtMs = performance.now();
    await this.update(mission.id, { state });
  }

  async checkLaunch(id: number): Promise<void> {
    const view = await this.views.read(id);
    // The hosts decide, since the stored state can be a moment behind them either way.
    const isLoaded = view.state === 'loading' || view.state === 'ready';
    refuseFor(isLoaded ? blocked(view, 'launched') : refusal(view.state, 'launch'));
  }

  async launch(id: number): Promise<void> {
    await this.checkLaunch(id);
    const broadcast = broadcastOf(null, await this.venue.settings());
    await this.update(id, { state: 'running', launchedAt: new Date(), broadcast });
    this.loaded.get(id)?.room.launch(this.options.countdownSeconds);
    this.milestones.next({ missionId: id, step: 'launched' });
  }

  /** The operator's pause. It also keeps a mission that is waiting for its pods from resuming. */
  async hold(id: number): Promise<void> {
    const { state, heldByOperator } = await this.schedule.find(id);
    if (state !== 'paused' || heldByOperator) await this.check(id, 'pause');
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
    await this.check(id, 'resume');
    await this.resume(this.flightOf(id));
  }

  async resume(mission: LoadedMission): Promise<void> {
    await this.note(mission, { state: 'running', heldByOperator: false });
    mission.room.resume(this.options.countdownSeconds);
  }

  /** `askedAtMs` is by `performance.now()`, and from before the wait for a turn. */
  async addTime(id: number, seconds: number, askedAtMs: number): Promise<void> {
    await this.check(id, 'addTime');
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
    await this.check(id, 'stop');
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

  async finish(mission: LoadedMission): Promise<void> {
    try {
      // The journal is about to go, so this is no time to trust a file that may have gone bad.
      await this.database.guard.assertSound();
      await this.noteLastPods(mission);
      await this.spools.finish(mission.id, mission.results());
    } catch (error) {
      if (isStorageFault(error)) this.keepResults(mission);
      throw error;
    }
    this.unload(mission.id);
  }

  async abort(id: number): Promise<void> {
    const { launchedAt } = await this.check(id, 'abort');
    const mission = this.loaded.get(id);
    if (mission && launchedAt) await this.noteLastPods(mission);
    await this.database.$transaction([
      this.database.station.updateMany({ where: { missionId: id }, data: RELEASED }),
      this.database.mission.update({
        where: { id },
        data: { state: 'aborted', heldByOperator: false, endedAt: new Date() },
      }),
    ]);
    this.unload(id);
  }

  /** Gives the mission, or refuses a step that it is in no state for. */
  async check(id: number, step: MissionStep): Promise<StoredMission> {
    const stored = await this.schedule.find(id);
    refuseFor(refusal(stored.state, step));
    if (this.loaded.get(id)?.areResultsWaiting && step !== 'stop') {
      refuse('This mission has ended, and its results are waiting to be stored.');
    }
    if (this.loaded.get(id)?.room.isClosing && !UP_TO_THE_END.includes(step)) {
      refuse(TOO_LATE);
    }
    return stored;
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

  /** The stations' rows say who ended where only until the next mission loads. */
  private async noteLastPods(flight: LoadedMission): Promise<void> {
    const { id, mission } = flight;
    const stations = await this.database.station.findMany({ where: { missionId: id } });
    const lastPods = mission.seats.map(({ index, address }) =>
      flight.isRemoved(index)
        ? null
        : (stations.find(({ seat }) => seat === index)?.address ?? address),
    );
    const outline = { ...outlineOf(await this.schedule.find(id)), lastPods };
    await this.database.mission.update({ where: { id }, data: { outline } });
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

  private async update(id: number, data: Prisma.MissionUpdateInput): Promise<void> {
    await this.database.mission.update({ where: { id }, data });
    this.changes.state.next();
  }

  /** A mission in flight is paused, resumed and stopped whether or not the database takes it. */
  private async note(mission: LoadedMission, standing: Standing): Promise<void> {
    mission.unstored = { ...mission.unstored, ...standing };
    this.changes.state.next();
    await this.catchUp(mission);
  }

  private keepResults(mission: LoadedMission): void {
    if (mission.areResultsWaiting) return;
    mission.areResultsWaiting = true;
    const message = `Mission ${mission.id} has ended. Its results are kept, and will be stored as soon as they can be.`;
    this.alarms.raise(`results-${mission.id}`, { level: 'warning', message });
    this.changes.state.next();
  }

  private unload(id: number): void {
    this.milestones.next({ missionId: id, step: 'ended' });
    this.alarms.clear(`results-${id}`);
    this.loaded.remove(id);
    this.changes.state.next();
    this.sweeper.sweep();
  }
}

function missionOf(stored: StoredMission, edition: Edition): Mission {
  const content = edition.filesWith(outlineOf(stored).map, stored.cam);
  return loadMission({ egg: stored.egg, content }, `mission-${stored.id}.egg`);
}

function refuseFor(reason: string | null): void {
  if (reason) refuse(reason);
}

function blocked({ blockers }: MissionView, done: string): string | null {
  return blockers.length > 0 ? `This mission cannot be ${done} yet. ${blockers.join(' ')}` : null;
}
