// Puts each milestone of a mission in the outbox of every receiver that wants it. It only notes the
// milestone during the mission's turn, and writes afterwards, so no fault here can reach the mission.
import {
  Injectable,
  type OnApplicationBootstrap,
  type OnApplicationShutdown,
} from '@nestjs/common';
import { webhookEventsSchema, type MissionEventType } from '@podbay/formats';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { StepsService, type Milestone } from '../running/steps.service';
import { SpoolsService } from '../spools/spools.service';
import { isStorageFault } from '../storage/faults';
import { Couriers } from './couriers.service';
import { EVENT_ROW, missionLetter, type EventRow, type Occasion } from './events';
import { Outbox } from './outbox.service';

/** So many wait in memory for the database to take them, and then the oldest makes room. */
const MAX_UNSTORED = 200;
const RETRY_DELAY_MS = 2000;

type Note = Milestone & Pick<Occasion, 'at' | 'teams'>;

@Injectable()
export class Announcer implements OnApplicationBootstrap, OnApplicationShutdown {
  private unstored: Note[] = [];
  private writing = Promise.resolve();
  private retry: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly loaded: LoadedMissions,
    private readonly steps: StepsService,
    private readonly spools: SpoolsService,
    private readonly outbox: Outbox,
    private readonly couriers: Couriers,
  ) {}

  /** This late, its follow-up comes last, and keeps no other from running when it throws. */
  onApplicationBootstrap(): void {
    this.steps.milestones.subscribe((milestone) => this.note(milestone));
    this.spools.followUps.push((missionId) => this.makeSureOfEnd(missionId));
  }

  async onApplicationShutdown(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await this.writing;
  }

  /** Throwing keeps the journal, and with it the duty. Only a restore ends corruption, so not then. */
  private async makeSureOfEnd(missionId: number): Promise<void> {
    this.note({ missionId, step: 'ended' });
    await this.writing;
    const fault = this.database.guard.fault.value;
    if (fault && fault !== 'corrupt' && this.unstored.some((it) => it.missionId === missionId)) {
      throw new Error(`The end of mission ${missionId} is not in the webhooks' outbox yet`);
    }
  }

  private note(milestone: Milestone): void {
    const seats = this.loaded.get(milestone.missionId)?.mission.seats ?? [];
    const note = { ...milestone, at: new Date(), teams: seats.map(({ team }) => team) };
    this.unstored = [...this.unstored, note].slice(-MAX_UNSTORED);
    this.write();
  }

  private write(): void {
    this.writing = this.writing.then(async () => {
      await nextTurn();
      clearTimeout(this.retry);
      for (const note of this.unstored) {
        try {
          await this.store(note);
        } catch (err) {
          if (isStorageFault(err)) return this.writeLater();
          this.options.log.error({ err, missionId: note.missionId }, 'Could not queue a webhook');
        }
        this.unstored = this.unstored.filter((other) => other !== note);
      }
    });
  }

  private writeLater(): void {
    if (!this.isClosed) this.retry = setTimeout(() => this.write(), RETRY_DELAY_MS);
  }

  private async store({ missionId, step, at, teams }: Note): Promise<void> {
    const { webhook, mission, station } = this.database;
    const webhooks = await webhook.findMany({ where: { isOn: true } });
    if (webhooks.length === 0) return;
    const row = await mission.findUnique({ where: { id: missionId }, ...EVENT_ROW });
    // Nobody was told of a booking that is aborted before it loads.
    if (!row?.loadedAt || row.bay?.kind !== 'venue') return;

    const type = typeOf(step, row);
    const letter = missionLetter(row, {
      type,
      at: step === 'ended' ? (row.endedAt ?? at) : at,
      countdownSeconds: this.options.countdownSeconds,
      bay: row.bay,
      stations: await station.findMany(),
      teams,
    });
    for (const { id, events } of webhooks) {
      if (!webhookEventsSchema.safeParse(events).data?.includes(type)) continue;
      await this.outbox.add(id, letter);
      this.couriers.nudge(id);
      await nextTurn();
    }
  }
}

function typeOf(step: Milestone['step'], { state }: EventRow): MissionEventType {
  if (step === 'ended') return state === 'finished' ? 'mission.finished' : 'mission.aborted';
  return step === 'loaded' ? 'mission.loaded' : 'mission.started';
}
