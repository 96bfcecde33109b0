// A mission's load, launch and end, each carried out in the database and the room together. Whoever
// calls one holds a turn.
import { Injectable } from '@nestjs/common';
import type { MissionView } from '@podbay/formats';
import { refusal, type MissionStep } from '@podbay/sim';
import { Subject } from 'rxjs';
import { CamerasService } from '../cameras/cameras.service';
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
import { isStorageFault } from '../storage/faults';
import { broadcastOf } from '../venue/broadcast';
import { VenueService } from '../venue/venue.service';
import { cast, RELEASED } from './casting';
import { JournalFile } from './journal-file';
import { JournalSweeper } from './journal-sweeper';
import { LoadedMission } from './loaded-mission';
import { missionOf } from './mission-of';
import { refuse } from './refuse';

/** A mission that has lost its journal is loaded again. */
const UNLAUNCHED = { launchedAt: null, heldByOperator: false, broadcast: Prisma.DbNull };
export const TOO_LATE = 'It is too late for that: this mission is ending.';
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

  private async update(id: number, data: Prisma.MissionUpdateInput): Promise<void> {
    await this.database.mission.update({ where: { id }, data });
    this.changes.state.next();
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

function refuseFor(reason: string | null): void {
  if (reason) refuse(reason);
}

function blocked({ blockers }: MissionView, done: string): string | null {
  return blockers.length > 0 ? `This mission cannot be ${done} yet. ${blockers.join(' ')}` : null;
}
