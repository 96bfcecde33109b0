// Scheduling missions, and changing them until they are loaded. A faulty egg gets no further.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { readEgg } from '@podbay/formats';
import { loadMission, refusal } from '@podbay/sim';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Mission as StoredMission, Prisma } from '../database/generated/client';
import { BaysService } from '../stations/bays.service';
import type { Booking } from './booking.pipe';
import { drawOutline, stationOf } from './outline';

@Injectable()
export class ScheduleService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly bays: BaysService,
    private readonly turns: Turns,
    private readonly changes: Changes,
  ) {}

  async find(id: number): Promise<StoredMission> {
    const mission = await this.database.mission.findUnique({ where: { id } });
    if (!mission) throw new NotFoundException(`There is no mission ${id}.`);
    return mission;
  }

  /** Gives the new mission's id. @throws InputError */
  async add(booking: Booking, autoLaunchSeconds?: number): Promise<number> {
    const data = { ...(await this.check(booking)), autoLaunchSeconds };
    const { id } = await this.database.mission.create({ data });
    this.changes.state.next();
    return id;
  }

  /** @throws InputError */
  replace(id: number, booking: Booking): Promise<void> {
    return this.turns.change(async () => {
      const reason = refusal((await this.find(id)).state, 'edit');
      if (reason) throw new ConflictException(reason);
      await this.database.mission.update({ where: { id }, data: await this.check(booking) });
    });
  }

  private async check(booking: Booking): Promise<Prisma.MissionUncheckedCreateInput> {
    const { egg, file, rated, startsAt } = booking;
    const { warnings } = readEgg(egg, file, this.library.catalog);
    const outline = drawOutline(loadMission({ egg, content: this.library.files }, file), warnings);
    const stations = await this.database.station.findMany();
    const [firstStation] = outline.hosts.flatMap((host) => stationOf(host, stations) ?? []);
    const bay = await this.bays.choose(booking.bayId ?? firstStation?.bayId);
    return { egg, outline, rated, bayId: bay.id, startsAt: startsAt ? new Date(startsAt) : null };
  }
}
