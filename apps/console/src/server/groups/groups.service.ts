// Queues a group that has checked in, or one that has flown and wants to go again.
import { Injectable } from '@nestjs/common';
import { callsignKey, pilotsOf, readEgg, type Egg, type GroupInput } from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Mission as StoredMission } from '../database/generated/client';
import { outlineOf } from '../missions/outline';
import { ScheduleService, type Placing, type Rider } from '../missions/schedule.service';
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
    return this.turns.take(() => this.add(input));
  }

  /** The same, for a caller that holds a turn. */
  async add(input: GroupInput, rider?: Rider): Promise<number> {
    const { title, startsAt, bayIds } = input;
    const setting = await this.presets.resolve(input);
    const pilots = await this.flyers.pilots(input.pilots);
    const flyers = await this.flyers.withBots(pilots, setting, input.botTeams);
    const berth = await this.berths.choose(wishOf(flyers, setting.length), bayIds);
    return this.schedule.add(bookingOf({ setting, flyers, title, startsAt }, berth), {}, rider);
  }

  /** While the repeat is still to finish, asking again gives that one. */
  again(id: number): Promise<number> {
    return this.turns.take(async () => {
      const stored = await this.schedule.find(id);
      const repeats = await this.database.mission.findMany({
        select: { id: true, state: true },
        where: { repeatsId: id, state: { not: 'aborted' } },
      });
      const open = repeats.find(({ state }) => OPEN_STATES.includes(state));
      if (open) return open.id;

      const { rated, title, bayId } = stored;
      const { egg } = readEgg(stored.egg, `mission-${id}.egg`, this.library.catalog);
      const flyers = await this.flyersAtEnd(stored, egg);
      const berth = await this.berths.chooseAgain(
        { ...wishOf(flyers, egg.length), homeBayId: bayId },
        flyers.flatMap(({ address }) => address ?? []),
      );
      const group = { setting: { ...egg, rated }, flyers, title: title ?? undefined };
      const heat = repeats.length === 0 && lostHeat(stored);
      return this.schedule.add(bookingOf(group, berth), { ...heat, repeatsId: id });
    });
  }

  /** Pilots keep the pods that they were moved to, and those who were removed stay out. */
  private async flyersAtEnd(stored: StoredMission, egg: Egg): Promise<Flyer[]> {
    const { lastPods = [] } = outlineOf(stored);
    const crew = await this.database.crewMember.findMany({ where: { missionId: stored.id } });
    return pilotsOf(egg).flatMap((host, seat) => {
      if (lastPods[seat] === null) return [];
      const member = crew.find((row) => row.callsignKey === callsignKey(host.name));
      return { ...host, address: lastPods[seat] ?? host.address, pilotId: member?.pilotId ?? null };
    });
  }
}

/** A party's heat that counts for nothing is made up by its repeat. */
function lostHeat({ state, voidReason, partyId, round }: StoredMission): Placing {
  const isLost = state === 'aborted' || voidReason !== null;
  return isLost ? { partyId: partyId ?? undefined, round: round ?? undefined } : {};
}

function wishOf(flyers: Flyer[], length: number): Wish {
  const people = flyers.filter(({ bot }) => !bot);
  const known = people.flatMap(({ pilotId, name }) => (pilotId ? [{ id: pilotId, name }] : []));
  return { pilots: people.length, length, known };
}
