// Keeps each station's settings, which reach it in its orders.
import { ConflictException, Injectable } from '@nestjs/common';
import type { SettingsCopy, Station, StationSettings } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { copiedOnto, settingsOf } from './setups';
import { StationsService } from './stations.service';

@Injectable()
export class SetupsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly stations: StationsService,
  ) {}

  async read(stationId: number): Promise<StationSettings> {
    await this.stations.find(stationId);
    return settingsOf(await this.database.setup.findUnique({ where: { stationId } }));
  }

  save(stationId: number, settings: StationSettings): Promise<void> {
    return this.turns.change(async () => {
      await this.stations.find(stationId);
      await this.store(stationId, settings);
    });
  }

  /** A pod that is offline gets them when it comes back. */
  copyToBay(stationId: number): Promise<SettingsCopy> {
    return this.turns.change(async () => {
      const { name, bayId } = await this.stations.find(stationId);
      const source = await this.read(stationId);
      const pods = await this.database.station.findMany({
        where: { bayId, id: { not: stationId }, OR: [{ defaultRole: 'pod' }, { eggRole: 'pod' }] },
        include: { setup: true },
        orderBy: { id: 'asc' },
      });
      if (pods.length === 0) throw new ConflictException(`The bay of ${name} has no other pod.`);
      await this.database.$transaction(
        pods.map(({ id, setup }) => this.store(id, copiedOnto(settingsOf(setup), source))),
      );
      return { from: name, to: pods.map((pod) => pod.name) };
    });
  }

  reset(stationId: number): Promise<Station> {
    return this.turns.change(async () => {
      const station = await this.stations.find(stationId);
      await this.database.setup.deleteMany({ where: { stationId } });
      return this.stations.toStation(station);
    });
  }

  private store(stationId: number, settings: StationSettings): Prisma.PrismaPromise<unknown> {
    return this.database.setup.upsert({
      where: { stationId },
      create: { stationId, settings },
      update: { settings },
    });
  }
}
