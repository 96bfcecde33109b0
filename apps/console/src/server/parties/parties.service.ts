// Queues a party's heats, and cancels those that are left.
import { ConflictException, Injectable } from '@nestjs/common';
import { heatSizes, itemAt, type MissionSettings, type PartyInput } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Berth } from '../groups/berths';
import { BerthsService } from '../groups/berths.service';
import { FlyersService } from '../groups/flyers.service';
import { bookingOf, type Flyer } from '../groups/seating';
import { ScheduleService } from '../missions/schedule.service';
import { guestRow } from '../pilots/pilot-keys';
import { PresetsService } from '../presets/presets.service';
import { StepsService } from '../running/steps.service';
import { MAX_HEATS, planHeats, type Round } from './heats';

@Injectable()
export class PartiesService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly presets: PresetsService,
    private readonly flyers: FlyersService,
    private readonly berths: BerthsService,
    private readonly schedule: ScheduleService,
    private readonly steps: StepsService,
  ) {}

  /** Gives the party's id. It is one turn, so no heat loads until all are queued. */
  add(input: PartyInput): Promise<number> {
    return this.turns.take(async () => {
      const { name, flightsEach } = input;
      const setting = await this.presets.resolve(input);
      const pilots = await this.flyers.pilots(input.pilots);
      const { bays, rounds } = await dealHeats(
        pilots.length,
        flightsEach,
        await this.chooseBays(input, setting),
      );

      const { id: partyId, members } = await this.enrol(name, flightsEach, pilots, setting);
      let number = 0;
      for (const [index, heats] of rounds.entries()) {
        for (const heat of heats) {
          const crew = heat.map((pilot) => itemAt(members, pilot));
          const flyers = await this.flyers.withBots(crew, setting);
          const bay = itemAt(bays, number % bays.length);
          const title = `${name}, heat ${++number}`;
          const booking = bookingOf({ setting, flyers, title }, bay);
          await this.schedule.add(booking, { partyId, round: index + 1 });
          // The database shares its thread with running missions.
          await yieldToMissions();
        }
      }
      return partyId;
    });
  }

  cancel(partyId: number): Promise<void> {
    return this.turns.change(() => this.abortUnlaunched(partyId));
  }

  /** A heat that has been launched flies on. The caller holds a turn. */
  async abortUnlaunched(partyId: number): Promise<void> {
    const heats = await this.database.mission.findMany({
      select: { id: true },
      where: { partyId, state: { in: ['scheduled', 'loading', 'ready'] } },
    });
    for (const { id } of heats) {
      await this.steps.abort(id);
      await yieldToMissions();
    }
  }

  /** Left to itself, a party takes whichever of the largest bays that it can fill is free soonest. */
  async chooseBays(input: PartyInput, { length }: MissionSettings): Promise<Berth[]> {
    const bays = await this.berths.bays(input.bayIds);
    if (!input.bayIds) {
      const largest = Math.max(...bays.map(({ pods }) => pods.length));
      return [await this.berths.choose({ pilots: Math.min(input.pilots.length, largest), length })];
    }
    const empty = bays.find(({ pods }) => pods.length === 0);
    if (empty) throw new ConflictException(`${empty.name} has no pod in service.`);
    return bays;
  }

  /** Each guest is made once, so that all of their heats are theirs. */
  private enrol(
    name: string,
    flightsEach: number,
    pilots: Flyer[],
    plan: MissionSettings,
  ): Promise<{ id: number; members: Flyer[] }> {
    return this.database.$transaction(async (database) => {
      const { id } = await database.party.create({ data: { name, flightsEach, plan } });
      const members: Flyer[] = [];
      for (const pilot of pilots) {
        const pilotId =
          pilot.pilotId ?? (await database.pilot.create({ data: guestRow(pilot.name) })).id;
        await database.partyMember.create({ data: { partyId: id, pilotId } });
        members.push({ ...pilot, pilotId });
      }
      return { id, members };
    });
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
