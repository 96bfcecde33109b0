// Stores a night and its plan together, or neither. Whoever calls it holds a turn.
import { Injectable } from '@nestjs/common';
import { DEFAULT_VEHICLE } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Database } from '../database/database';
import { FlyersService } from '../groups/flyers.service';
import { bookingOf, type Flyer } from '../groups/seating';
import { QueueService } from '../missions/queue.service';
import { ScheduleService, type Checked } from '../missions/schedule.service';
import { StepsService } from '../running/steps.service';
import { FINAL_ROUND, isBoarding, isQueued, type Entrant, type Night, type Seat } from './night';
import type { Fixture, Plan } from './plan';
import { storeEntries, storeMissions, storeRules, type Booked } from './rows';

@Injectable()
export class FixturesService {
  constructor(
    private readonly database: Database,
    private readonly flyers: FlyersService,
    private readonly schedule: ScheduleService,
    private readonly queue: QueueService,
    private readonly steps: StepsService,
  ) {}

  /** `entries` are those of its entrants who are new, or changed. Gives the night's id. */
  async store(
    night: Night,
    { fixtures, scrapped }: Plan,
    entries: Entrant[] = [],
  ): Promise<number> {
    const booked: Booked[] = [];
    for (const fixture of fixtures) {
      booked.push({ ...fixture, checked: await this.check(night, fixture) });
      // The database shares its thread with running missions.
      await yieldToMissions();
    }
    const added = booked.filter(({ replaces }) => !replaces);
    const orders = await this.placesFor(added.length, night);

    const nightId = await this.database.$transaction(async (writer) => {
      const partyId = await storeRules(writer, night);
      const guestIds = await storeEntries(writer, partyId, entries);
      const gone = scrapped.filter(isQueued).map(({ id }) => id);
      await writer.mission.deleteMany({ where: { id: { in: gone } } });
      await storeMissions(writer, partyId, booked, orders, guestIds);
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
