// Stores a night and its plan together, or neither. Missions wait only for the storing.
import { Injectable } from '@nestjs/common';
import { DEFAULT_VEHICLE } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { BerthsService } from '../groups/berths.service';
import { FlyersService } from '../groups/flyers.service';
import { bookingOf, type Flyer } from '../groups/seating';
import { QueueService } from '../missions/queue.service';
import { ScheduleService, type Checked } from '../missions/schedule.service';
import { refuse } from '../running/refuse';
import { StepsService } from '../running/steps.service';
import { FINAL_ROUND, isBoarding, isQueued, type Entrant, type Night, type Seat } from './night';
import type { Fixture, Plan } from './plan';
import { premisesOf, type Scene } from './premises';
import { storeEntries, storeMissions, storeRules, type Booked } from './rows';

const MAX_DRAFTS = 4;

interface Draft {
  night: Night;
  plan: Plan;
  /** Those of its entrants who are new, or changed. */
  entries?: Entrant[];
}

/** Gives nothing when there is nothing to change. */
export type Drafter = (scene: Scene) => Promise<Draft | undefined> | Draft | undefined;

@Injectable()
export class FixturesService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly berths: BerthsService,
    private readonly flyers: FlyersService,
    private readonly schedule: ScheduleService,
    private readonly queue: QueueService,
    private readonly steps: StepsService,
  ) {}

  /**
   * Drafts a change outside the missions' turns, and again if they have overtaken it. The caller
   * holds a turn of `Planning`. Gives the night's id.
   */
  async arrange(read: () => Promise<Night>, draftFor: Drafter): Promise<number> {
    const survey = async (): Promise<Scene> => ({
      night: await read(),
      bays: await this.berths.bays(),
    });
    for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
      const scene = await this.turns.take(survey);
      const draft = await draftFor(scene);
      if (!draft) return scene.night.id;
      const booked = await this.book(draft);
      const id = await this.turns.change(async () => {
        const isCurrent = premisesOf(scene, draft.plan) === premisesOf(await survey(), draft.plan);
        return isCurrent && (await this.allExist(draft)) ? this.store(draft, booked) : undefined;
      });
      if (id !== undefined) return id;
    }
    return refuse('The heats or the pods kept changing while the night was planned. Try again.');
  }

  private async book({ night, plan }: Draft): Promise<Booked[]> {
    const booked: Booked[] = [];
    for (const fixture of plan.fixtures) {
      booked.push({ ...fixture, checked: await this.check(night, fixture) });
      // The database shares its thread with running missions.
      await yieldToMissions();
    }
    return booked;
  }

  /** A pilot who is entering may have been merged or deleted meanwhile. */
  private async allExist({ entries = [] }: Draft): Promise<boolean> {
    const ids = entries.map(({ pilotId }) => pilotId).filter((id) => id > 0);
    return (await this.database.pilot.count({ where: { id: { in: ids } } })) === ids.length;
  }

  private async store({ night, plan, entries = [] }: Draft, booked: Booked[]): Promise<number> {
    const { fixtures, scrapped } = plan;
    const added = booked.filter(({ replaces }) => !replaces);
    const orders = await this.placesFor(added.length, night);

    const nightId = await this.database.$transaction(async (writer) => {
      const partyId = await storeRules(writer, night);
      const idOf = await storeEntries(writer, partyId, entries);
      const gone = scrapped.filter(isQueued).map(({ id }) => id);
      await writer.mission.deleteMany({ where: { id: { in: gone } } });
      await storeMissions(writer, partyId, booked, orders, idOf);
      return partyId;
    });
    for (const { id } of scrapped.filter(isBoarding)) await this.steps.abort(id);
    for (const { replaces } of fixtures) if (replaces) await this.steps.reload(replaces.id);
    return nightId;
  }

  private async check({ name, setting }: Night, fixture: Fixture): Promise<Checked> {
    const { round, crew, bay, fillTo } = fixture;
    const flyers = await this.flyers.withBots(crew.map(flyerOf), { ...setting, fillTo });
    const title = `${name}, ${round === FINAL_ROUND ? 'final' : `heat ${round}`}`;
    return this.schedule.check(bookingOf({ setting, flyers, title }, bay));
  }

  /**
   * A new night joins the back of the queue. After that, more heats go straight behind its last,
   * and with none waiting they go to the head.
   */
  private async placesFor(count: number, { id, heats }: Night): Promise<number[]> {
    const [after, before] = await this.gapFor(id, heats.findLast(isQueued)?.queueOrder);
    return Array.from(
      { length: count },
      (_, index) => after + ((before - after) * (index + 1)) / (count + 1),
    );
  }

  private async gapFor(nightId: number, lastOrder?: number): Promise<[number, number]> {
    if (lastOrder === undefined) {
      const end = await this.queue.orderAt(nightId === 0 ? 'back' : 'front');
      return [end - 1, end];
    }
    const { _min } = await this.database.mission.aggregate({
      where: { state: 'scheduled', queueOrder: { gt: lastOrder } },
      _min: { queueOrder: true },
    });
    return [lastOrder, _min.queueOrder ?? lastOrder + 1];
  }
}

function flyerOf(pilot: Entrant | Seat): Flyer {
  return {
    name: pilot.callsign,
    pilotId: pilot.pilotId > 0 ? pilot.pilotId : null,
    vehicle: pilot.vehicle ?? DEFAULT_VEHICLE,
    experience: pilot.experience ?? undefined,
    address: 'address' in pilot ? pilot.address : undefined,
  };
}
