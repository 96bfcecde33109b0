// Adds pilots to the free pods of a mission that has yet to launch.
import { ConflictException, Injectable } from '@nestjs/common';
import {
  callsignKey,
  freePodsOf,
  itemAt,
  readEgg,
  stationsNear,
  takesWalkIns,
  writeEgg,
  type GroupPilot,
} from '@podbay/formats';
import { MissionViewsService } from '../missions/mission-views.service';
import { ScheduleService, type Rider } from '../missions/schedule.service';
import { withLatecomer } from '../running/amendments';
import { StepsService } from '../running/steps.service';
import { BaysService } from '../stations/bays.service';
import { StationsService } from '../stations/stations.service';
import { BerthsService } from './berths.service';
import { FlyersService } from './flyers.service';

@Injectable()
export class WalkInsService {
  constructor(
    private readonly flyers: FlyersService,
    private readonly berths: BerthsService,
    private readonly bays: BaysService,
    private readonly stations: StationsService,
    private readonly views: MissionViewsService,
    private readonly schedule: ScheduleService,
    private readonly steps: StepsService,
  ) {}

  /** All of them or none. The caller holds a turn. */
  async add(id: number, pilots: GroupPilot[], rider: Rider): Promise<void> {
    const mission = await this.views.read(id);
    if (!takesWalkIns(mission)) {
      const why = mission.partyId === null ? `is ${mission.state}` : 'is a heat';
      throw new ConflictException(`Mission ${id} ${why}, and takes no more. Make a new group.`);
    }
    // It refuses the bay of a drill or a trial.
    await this.berths.bays(mission.bayIds);
    const near = stationsNear(mission.bayId, await this.stations.list(), await this.bays.list());
    const pods = freePodsOf(mission, near);
    if (pods.length < pilots.length) {
      throw new ConflictException(
        `Mission ${id} has room for ${pods.length} more, not ${pilots.length}. Make a new group.`,
      );
    }
    const flyers = await this.flyers.pilots(pilots);
    const keys = mission.hosts.map(({ callsign }) => callsignKey(callsign ?? ''));
    const twin = flyers.find(({ name }) => keys.includes(callsignKey(name)));
    if (twin) {
      throw new ConflictException(`Mission ${id} has a ${twin.name} already. Make a new group.`);
    }

    const stored = await this.schedule.find(id);
    const { catalog } = await this.schedule.editionOf(stored);
    const egg = flyers.reduce(
      (grown, flyer, index) =>
        withLatecomer(grown, { ...flyer, role: 'pod', address: itemAt(pods, index).address }),
      readEgg(stored.egg, `mission-${id}.egg`, catalog).egg,
    );
    const crew = flyers.map(({ name, pilotId }) => ({ callsign: name, pilotId }));
    await this.schedule.rewrite(id, writeEgg(egg), crew, rider);
    await this.steps.reload(id);
  }
}
