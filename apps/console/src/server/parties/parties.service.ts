// Queues a party's heats, and cancels those that are left.
import { ConflictException, Injectable } from '@nestjs/common';
import { heatSizes, itemAt, type MissionSettings, type PartyInput } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Berth } from '../groups/berths';
import { BerthsService } from '../groups/berths.service';
import { FlyersService } from '../groups/flyers.service';
import { bookingOf } from '../groups/seating';
import { QueueService } from '../missions/queue.service';
import { ScheduleService } from '../missions/schedule.service';
import { PresetsService } from '../presets/presets.service';
import { StepsService } from '../running/steps.service';
import { MAX_HEATS, planHeats, type Round } from './heats';
import { storeGuests, storeHeats, type NewHeat } from './rows';

@Injectable()
export class PartiesService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly presets: PresetsService,
    private readonly flyers: FlyersService,
    private readonly berths: BerthsService,
    private readonly schedule: ScheduleService,
    private readonly queue: QueueService,
    private readonly steps: StepsService,
  ) {}

  /** Gives the party's id. Checking its heats can take seconds, so only the storing holds a turn. */
  async add(input: PartyInput): Promise<number> {
    const { name, flightsEach } = input;
    const setting = await this.presets.resolve(input);
    const pilots = await this.flyers.pilots(input.pilots);
    const { bays, rounds } = await dealHeats(
      pilots.length,
      flightsEach,
      await this.chooseBays(input, setting),
    );

    const heats: Omit<NewHeat, 'queueOrder'>[] = [];
    for (const [index, round] of rounds.entries()) {
      for (const heat of round) {
        const crew = heat.map((pilot) => itemAt(pilots, pilot));
        const flyers = await this.flyers.withBots(crew, setting);
        const bay = itemAt(bays, heats.length % bays.length);
        const title = `${name}, heat ${heats.length + 1}`;
        const checked = await this.schedule.check(bookingOf({ setting, flyers, title }, bay));
        heats.push({ round: index + 1, checked });
        // The database shares its thread with running missions.
        await yieldToMissions();
      }
    }

    return this.turns.change(async () => {
      // These refuse a pilot or a bay that has gone meanwhile.
      await this.flyers.pilots(input.pilots);
      await this.berths.bays(bays.flatMap(({ bayIds }) => bayIds));
      const first = await this.queue.orderAt('back');
      const queued = heats.map((heat, index) => ({ ...heat, queueOrder: first + index }));
      const members = pilots.map((pilot) => ({ callsign: pilot.name, pilotId: pilot.pilotId }));
      const guests = members.filter(({ pilotId }) => !pilotId).map(({ callsign }) => callsign);
      return this.database.$transaction(async (writer) => {
        const { id } = await writer.party.create({ data: { name, flightsEach, plan: setting } });
        const idOf = await storeGuests(writer, guests);
        const data = members.map((member) => ({ partyId: id, pilotId: idOf(member) }));
        await writer.partyMember.createMany({ data });
        await storeHeats(writer, id, queued, idOf);
        return id;
      });
    });
  }

  /** A heat that has been launched flies on. */
  cancel(partyId: number): Promise<void> {
    return this.turns.change(async () => {
      const heats = await this.database.mission.findMany({
        select: { id: true },
        where: { partyId, state: { in: ['scheduled', 'loading', 'ready'] } },
      });
      for (const { id } of heats) {
        await this.steps.abort(id);
        await yieldToMissions();
      }
    });
  }

  /** Left to itself, a party takes whichever of the largest bays that it can fill is free soonest. */
  async chooseBays(input: PartyInput, { length }: MissionSettings): Promise<Berth[]> {
    const bays = await this.berths.bays(input.bayIds);
    if (!input.bayIds) {
      const largest = Math.max(...bays.map(({ site, pods }) => (site === null ? pods.length : 0)));
      return [await this.berths.choose({ pilots: Math.min(input.pilots.length, largest), length })];
    }
    const empty = bays.find(({ pods }) => pods.length === 0);
    if (empty) throw new ConflictException(`${empty.name} has no pod in service.`);
    return bays;
  }
}

/** A party with fewer heats than bays leaves the other bays free. */
async function dealHeats(
  pilots: number,
  rounds: number,
  offered: Berth[],
): Promise<{ bays: Berth[]; rounds: Round[] }> {
  const pods = Math.min(...offered.map((bay) => bay.pods.length));
  const heats = heatSizes(pilots, pods).length;
  if (heats * rounds > MAX_HEATS) {
    throw new ConflictException(
      `That makes ${heats * rounds} heats, and a party has at most ${MAX_HEATS}. Choose fewer flights each.`,
    );
  }
  const bays = offered.slice(0, heats);
  const plan = { pilots, pods, bays: bays.length, rounds };
  return { bays, rounds: await planHeats(plan, Math.random) };
}
