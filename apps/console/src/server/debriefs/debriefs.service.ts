// Passes the operator's commands to a review station, once it is sure that the station can obey them.
import { BadRequestException, ConflictException, Injectable } from '@nestjs/common';
import {
  callsignKey,
  IDLE_ROOM,
  MAX_WAITING,
  missionIdOf,
  spoolName,
  type ReviewCommand,
  type RoomState,
  type Station,
} from '@podbay/formats';
import { Database } from '../database/database';
import { outlineOf } from '../missions/outline';
import { SpoolsService } from '../spools/spools.service';
import { SignalsService } from '../stations/signals.service';
import { StationsService } from '../stations/stations.service';
import { billingOf } from './ended';

type Send = ReviewCommand & { type: 'send' };

@Injectable()
export class DebriefsService {
  constructor(
    private readonly database: Database,
    private readonly stations: StationsService,
    private readonly signals: SignalsService,
    private readonly spools: SpoolsService,
  ) {}

  async command(id: number, given: ReviewCommand): Promise<Station> {
    const row = await this.stations.find(id);
    const station = this.stations.toStation(row);
    const { name, role, outOfService, health } = station;
    if (role !== 'review') throw new ConflictException(`${name} is not a review station.`);
    if (outOfService !== null) {
      throw new ConflictException(`${name} is out of service: ${outOfService}`);
    }
    const command = given.type === 'send' ? await this.billed(given) : given;
    const objection = health.online && objectionTo(command, health.review ?? IDLE_ROOM);
    if (objection) throw new ConflictException(`${name} ${objection}.`);
    this.signals.send([row], { type: 'review', command }, 'be controlled from here');
    return station;
  }

  /** Checks that the spool is there with that pilot in it, and gives it its title. */
  private async billed(send: Send): Promise<Send> {
    await this.spools.assertStored(send.spool);
    const id = missionIdOf(send.spool);
    if (id === null) return { title: spoolName(send.spool), ...send };

    const mission = await this.database.mission.findUniqueOrThrow({
      where: { id },
      select: { id: true, title: true, outline: true },
    });
    const { pilot } = send;
    const flown = outlineOf(mission).hosts.flatMap(({ callsign }) => callsign ?? []);
    if (pilot !== undefined && !flown.map(callsignKey).includes(callsignKey(pilot))) {
      throw new BadRequestException(`Nobody called ${pilot} flew in mission ${id}.`);
    }
    return { ...billingOf(mission), ...send };
  }
}

function objectionTo(command: ReviewCommand, { on, waiting, isHeld }: RoomState): string | null {
  const queued = waiting.map(({ spool }) => spool);
  switch (command.type) {
    case 'send':
      return queued.length < MAX_WAITING || [on?.spool, ...queued].includes(command.spool)
        ? null
        : `has ${MAX_WAITING} debriefs waiting already. Skip one first`;
    case 'hold':
      return null;
    case 'start':
    case 'skip':
      if (command.spool === undefined)
        return on || isHeld ? null : `has nothing to ${command.type}`;
      return [on?.spool, ...queued].includes(command.spool)
        ? null
        : `does not have ${spoolName(command.spool)} on or waiting`;
    default:
      if (!on) return 'has nothing on. Send it a mission first';
      return command.type === 'view' && (command.seat ?? 0) >= on.callsigns.length
        ? `has no seat ${command.seat} in ${on.title}`
        : null;
  }
}
