// Passes the operator's directions to a camera ship, once it is sure that the ship can follow them.
import { BadRequestException, ConflictException, Injectable } from '@nestjs/common';
import type { CameraDirection, Station } from '@podbay/formats';
import { LoadedMissions } from '../missions/loaded-missions';
import type { LoadedMission } from '../running/loaded-mission';
import { SignalsService } from '../stations/signals.service';
import { StationsService } from '../stations/stations.service';

@Injectable()
export class DirectingService {
  constructor(
    private readonly stations: StationsService,
    private readonly signals: SignalsService,
    private readonly loaded: LoadedMissions,
  ) {}

  async direct(id: number, direction: CameraDirection): Promise<Station> {
    const row = await this.stations.find(id);
    const station = this.stations.toStation(row);
    const turnDown = (why: string): ConflictException =>
      new ConflictException(`${station.name} ${why}, so it cannot be directed.`);

    if (station.role !== 'camera') throw turnDown('is not a camera ship');
    const loaded = this.loaded.get(row.missionId);
    if (!loaded) throw turnDown('is in no mission');
    if (station.health.state === 'results') throw turnDown('is still showing the last podium');
    check(direction, loaded);
    this.signals.send([row], { type: 'direct', direction }, 'be directed');
    return station;
  }
}

function check(direction: CameraDirection, loaded: LoadedMission): void {
  const { seats, cameras } = loaded.mission;
  if (direction.to === 'trackside' && !cameras[direction.camera]) {
    throw noSuch('camera', direction.camera, cameras.length);
  }
  if (direction.to !== 'pilot') return;
  const seat = seats[direction.seat];
  if (!seat) throw noSuch('seat', direction.seat, seats.length);
  if (loaded.isRemoved(seat.index)) {
    throw new ConflictException(`${seat.callsign} has been removed from the mission.`);
  }
}

function noSuch(kind: string, index: number, count: number): BadRequestException {
  const range = count > 0 ? `they run from 0 to ${count - 1}` : 'this mission has none';
  return new BadRequestException(`There is no ${kind} ${index}: ${range}.`);
}
