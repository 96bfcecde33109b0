// Reads the live maps from the loaded missions' rooms.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { Chart, Plot } from '@podbay/formats';
import { toTicks } from '@podbay/sim';
import { LoadedMissions } from '../missions/loaded-missions';
import { chartOf, mechsOn, objectivesOn } from './plotting';

@Injectable()
export class LiveMapService {
  constructor(private readonly loaded: LoadedMissions) {}

  chart(id: number): Chart {
    const loaded = this.loaded.get(id);
    if (!loaded) throw new NotFoundException(`Mission ${id} is not loaded, so it has no live map.`);
    return chartOf(loaded.mission.map);
  }

  plots(): Plot[] {
    return this.loaded.all().flatMap(({ id, room }) => {
      const clock = room.clock();
      if (!clock) return [];
      const tick = toTicks(clock.elapsedSeconds);
      const { world } = room;
      return { missionId: id, mechs: mechsOn(world, tick), objectives: objectivesOn(world, tick) };
    });
  }
}
