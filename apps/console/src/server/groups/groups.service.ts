// Queues a group that has checked in, or one that has flown and wants to go again.
import { Injectable } from '@nestjs/common';
import { callsignKey, pilotsOf, readEgg, type GroupInput } from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { ScheduleService } from '../missions/schedule.service';
import { OPEN_STATES } from '../missions/states';
import { PresetsService } from '../presets/presets.service';
import type { Wish } from './berths';
import { BerthsService } from './berths.service';
import { FlyersService } from './flyers.service';
import { bookingOf, type Flyer } from './seating';

@Injectable()
export class GroupsService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly presets: PresetsService,
    private readonly flyers: FlyersService,
    private readonly berths: BerthsService,
    private readonly schedule: ScheduleService,
  ) {}

  /** Gives the mission's id. */
  checkIn(input: GroupInput): Promise<number> {
    return this.turns.take(async () => {
      const { title, startsAt, bayIds } = input;
      const setting = await this.presets.resolve(input);
      const flyers = await this.flyers.withBots(await this.flyers.pilots(input.pilots), setting);
      const berth = await this.berths.choose(wishOf(flyers, setting.length), bayIds);
      return this.schedule.add(bookingOf({ setting, flyers, title, startsAt }, berth));
    });
  }

  /** While the repeat is still to finish, asking again gives that one. */
  again(id: number): Promise<number> {
    return this.turns.take(async () => {
      const { egg: text, rated, title, bayId } = await this.schedule.find(id);
      const repeat = await this.database.mission.findFirst({
        where: { repeatsId: id, state: { in: OPEN_STATES } },
      });
      if (repeat) return repeat.id;

      const { egg } = readEgg(text, `mission-${id}.egg`, this.library.catalog);
      const crew = await this.database.crewMember.findMany({ where: { missionId: id } });
      const flyers = pilotsOf(egg).map((host) => ({
        ...host,
        pilotId: crew.find((row) => row.callsignKey === callsignKey(host.name))?.pilotId ?? null,
      }));
      const berth = await this.berths.choose({ ...wishOf(flyers, egg.length), homeBayId: bayId });
      const group = { setting: { ...egg, rated }, flyers, title: title ?? undefined };
      return this.schedule.add(bookingOf(group, berth), { repeatsId: id });
    });
  }
}

function wishOf(flyers: Flyer[], length: number): Wish {
  const people = flyers.filter(({ bot }) => !bot);
  const known = people.flatMap(({ pilotId, name }) => (pilotId ? [{ id: pilotId, name }] : []));
  return { pilots: people.length, length, known };
}
