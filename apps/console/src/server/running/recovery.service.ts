// Picks up the missions that the console's last run left loaded. Each goes on from its journal, or
// failing that is loaded afresh, or failing that is aborted. None can keep the console from starting.
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { formatClock } from '@podbay/formats';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Mission } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { outlineOf } from '../missions/outline';
import { LOADED_STATES } from '../missions/states';
import { SpoolsService } from '../spools/spools.service';
import { isFileError, isStorageFault } from '../storage/faults';
import { InFlightService } from './in-flight.service';
import { JournalFile } from './journal-file';
import { JournalSweeper } from './journal-sweeper';
import { OrphansService } from './orphans.service';
import { StepsService } from './steps.service';
import { SupervisorService } from './supervisor.service';

/** After this long the pilots may have left, and bots would fight on against their empty pods. */
const MAX_UNATTENDED_MINUTES = 15;
const RETRY_DELAY_MS = 2000;
const OUT_OF_REACH = 'journal-out-of-reach';

@Injectable()
export class RecoveryService implements OnModuleDestroy {
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly alarms: Alarms,
    private readonly loaded: LoadedMissions,
    private readonly spools: SpoolsService,
    private readonly sweeper: JournalSweeper,
    private readonly orphans: OrphansService,
    private readonly steps: StepsService,
    private readonly inFlight: InFlightService,
    private readonly supervisor: SupervisorService,
  ) {}

  /** Call this as soon as the console listens, so that it has the turn before any station's. */
  async recover(): Promise<void> {
    await this.turns.change(() => this.pickUp());
    this.supervisor.start();
  }

  onModuleDestroy(): void {
    clearTimeout(this.retry);
  }

  private async pickUp(): Promise<void> {
    this.retry = undefined;
    await this.persist(() => this.orphans.adopt());
    await this.persist(async () => {
      const where = { state: { in: LOADED_STATES } };
      for (const mission of await this.database.mission.findMany({ where })) {
        if (!this.loaded.get(mission.id)) await this.persist(() => this.recoverOne(mission));
      }
    });
    this.sweeper.sweep();
    await this.persist(() => this.spools.sweepCopies());
    if (!this.retry) this.alarms.clear(OUT_OF_REACH);
  }

  /** What the disk or the database refuses is tried again, and loses nothing meanwhile. */
  private async persist(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (err) {
      this.options.log.error({ err }, 'Could not pick up what the last run left');
      if (isFileError(err)) {
        const message = `What the console's last run left cannot be picked up (${err.message}). It is kept, and is tried again. Check that the console's user owns everything in ${this.options.dataDir}.`;
        this.alarms.raise(OUT_OF_REACH, { level: 'alarm', message });
      }
      clearTimeout(this.retry);
      const again = this.turns.chore('pick up the missions', () => this.pickUp());
      this.retry = setTimeout(again, RETRY_DELAY_MS).unref();
    }
  }

  private async recoverOne(mission: Mission): Promise<void> {
    const journal = new JournalFile(mission.id, this.options);
    const writtenAt = journal.writtenAt();
    if (!writtenAt) {
      return this.startOver(mission, mission.launchedAt && 'it has no journal');
    }
    try {
      await this.restore(mission, journal, writtenAt);
    } catch (error) {
      if (isStorageFault(error) || isFileError(error)) throw error;
      this.loaded.remove(mission.id);
      const keptPath = journal.setAside();
      await this.startOver(mission, `${(error as Error).message}. It is kept as ${keptPath}`);
    }
  }

  private async restore(mission: Mission, journal: JournalFile, writtenAt: Date): Promise<void> {
    const { id } = mission;
    const isStale =
      Date.now() - writtenAt.getTime() > MAX_UNATTENDED_MINUTES * 60_000 &&
      (await this.hasCustomers(mission));
    const { room, wasDamaged } = await this.inFlight.reopen(mission, journal);
    const clock = formatClock(room.clock()?.elapsedSeconds ?? 0);
    this.options.log.info({ missionId: id }, `Restored the mission at ${clock}`);
    if (wasDamaged) {
      const news = `The journal of mission ${id} was damaged. The mission is restored at ${clock} from what is sound, and its replay may skip a few seconds.`;
      this.tell(`damaged-journal-${id}`, news);
    }
    if (isStale && room.phase === 'paused' && !mission.heldByOperator) {
      await this.inFlight.hold(id);
      const news = `The console was off for more than ${MAX_UNATTENDED_MINUTES} minutes, so mission ${id} will not resume by itself. Resume it, or finish it with the scores so far.`;
      this.tell(`recovery-${id}`, news);
    }
  }

  /** `loss` says why a mission that had been launched cannot go on from where it was. */
  private async startOver(mission: Mission, loss: string | null): Promise<void> {
    const { id } = mission;
    try {
      await this.steps.open(mission);
      if (!loss) return;
      const news = `Mission ${id} is loaded again, to be flown from the start, since it could not be restored: ${loss}.`;
      this.tell(`recovery-${id}`, news);
    } catch (error) {
      if (isStorageFault(error) || isFileError(error)) throw error;
      await this.steps.abort(id);
      const causes = [loss ?? [], (error as Error).message].flat().join('; ');
      this.tell(`recovery-${id}`, `Mission ${id} cannot be recovered, so it is aborted: ${causes}`);
    }
  }

  private async hasCustomers(mission: Mission): Promise<boolean> {
    const hasPeople = outlineOf(mission).hosts.some(({ seat, bot }) => seat !== null && !bot);
    const where = { id: mission.bayId ?? undefined, kind: 'venue' } as const;
    return hasPeople && (await this.database.bay.count({ where })) > 0;
  }

  private tell(key: string, message: string): void {
    this.alarms.raise(key, { level: 'warning', message, dismissible: true });
  }
}
