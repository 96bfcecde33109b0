// Who flies what in a mission as things stand, which after a move or a removal its egg does not say.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { Egg, MissionView } from '@podbay/formats';
import { loadMission, type Mission, type MissionStep, type Seat } from '@podbay/sim';
import { Library } from '../core/library';
import { Database } from '../database/database';
import type { Mission as StoredMission, Station } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { ScreensService } from '../stations/screens.service';
import { withCallsignsFixed, withPilotAt, withTeamsFixed } from './amendments';
import type { LoadedMission } from './loaded-mission';
import { refuse } from './refuse';
import { StepsService } from './steps.service';

export interface LineUp {
  stored: StoredMission;
  mission: Mission;
  /** Its egg, made ready to amend: every pilot's callsign is given, and the pod that they are in. */
  egg: Egg;
  /** The seats whose pilots have not been removed. */
  present: Seat[];
  /** Undefined before the launch. */
  flight: LoadedMission | undefined;
}

@Injectable()
export class LineUpsService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly loaded: LoadedMissions,
    private readonly screens: ScreensService,
    private readonly steps: StepsService,
  ) {}

  /** Refuses unless the mission is in a state for this step. */
  async readFor(id: number, step: MissionStep): Promise<LineUp> {
    const stored = await this.steps.check(id, step);
    const loaded = this.loaded.get(id);
    const flight = stored.launchedAt ? loaded : undefined;
    const mission =
      loaded?.mission ?? loadMission({ egg: stored.egg, content: this.library.files });
    const present = mission.seats.filter(({ index }) => !flight?.isRemoved(index));

    const named = withCallsignsFixed(mission);
    const egg = flight ? await this.asSeated(withTeamsFixed(named, mission), id) : named;
    return { stored, mission, egg, present, flight };
  }

  /** Refuses a station that cannot take a pilot of this mission. */
  async spare(stationId: number, { id, state, hosts }: MissionView): Promise<Station> {
    const station = await this.database.station.findUnique({ where: { id: stationId } });
    if (!station) throw new NotFoundException(`There is no station ${stationId}.`);
    const turnDown = (why: string): never => refuse(`${station.name} ${why}. Choose another pod.`);

    const host = hosts.find((candidate) => candidate.station?.id === stationId);
    if (host) turnDown(host.callsign ? `has ${host.callsign} in it` : 'is watching this mission');
    if (station.outOfService !== null) turnDown('is out of service');
    // What it is doing now says nothing of a mission that has yet to be loaded.
    if (state === 'scheduled') return station;
    const holder = this.loaded.get(station.missionId);
    if (holder && holder.id !== id) turnDown(`is in mission ${holder.id}`);
    if (!this.screens.health(station.secretHash).online) turnDown('is offline');
    return station;
  }

  private async asSeated(egg: Egg, missionId: number): Promise<Egg> {
    const stations = await this.database.station.findMany({ where: { missionId } });
    return stations.reduce(
      (seated, { seat, address }) => (seat === null ? seated : withPilotAt(seated, seat, address)),
      egg,
    );
  }
}
