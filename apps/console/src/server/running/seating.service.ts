// The overrides that change who flies, and in which pod. Whoever calls one holds a turn.
// Before the launch each rewrites the egg. In flight no seat may change its number, so the egg only
// ever grows, and the stations' rows say who is where.
import { Injectable } from '@nestjs/common';
import {
  sameAddress,
  withoutHost,
  writeEgg,
  type BotInPlace,
  type Egg,
  type GoWithout,
  type Latecomer,
  type MovePilot,
  type RemovePilot,
} from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { Changes } from '../core/changes';
import { Database } from '../database/database';
import { CrewService } from '../missions/crew.service';
import { MissionViewsService } from '../missions/mission-views.service';
import { ScheduleService } from '../missions/schedule.service';
import { withBot, withLatecomer, withPilotAt } from './amendments';
import { RELEASED } from './casting';
import { latecomerHost } from './latecomer';
import { LineUpsService, type LineUp } from './line-ups.service';
import { refuse } from './refuse';
import { StepsService } from './steps.service';

@Injectable()
export class SeatingService {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly schedule: ScheduleService,
    private readonly crews: CrewService,
    private readonly views: MissionViewsService,
    private readonly lineUps: LineUpsService,
    private readonly steps: StepsService,
  ) {}

  async goWithout(id: number, { address }: GoWithout): Promise<void> {
    const lineUp = await this.lineUps.readFor(id, 'goWithout');
    const seat = seatAt(lineUp, address);
    if (seat && lineUp.present.length === 1) {
      refuse(`${seat.callsign} is the only pilot. Move them to a spare pod, or abort the mission.`);
    }
    await this.rewrite(id, withoutHost(lineUp.egg, address));
  }

  async putBotInPlace(id: number, { address, skill }: BotInPlace): Promise<void> {
    const lineUp = await this.lineUps.readFor(id, 'botInPlace');
    const seat = seatAt(lineUp, address);
    if (!seat) refuse(`${address} flies no mech, so a bot cannot stand in. Go without it instead.`);
    if (seat.bot) refuse(`A bot already flies in place of ${address}.`);
    await this.rewrite(id, withBot(lineUp.egg, address, skill ?? seat.experience));
  }

  async seatLatecomer(id: number, latecomer: Latecomer): Promise<void> {
    const { stored, mission, egg, present, flight } = await this.lineUps.readFor(
      id,
      'seatLatecomer',
    );
    const station = await this.lineUps.spare(latecomer.stationId, await this.views.read(id));
    const { callsign, pilotId } = latecomer;
    const crew = pilotId === undefined ? [] : [{ callsign, pilotId }];
    const experience = latecomer.experience ?? (await this.crews.firstLevelOf(callsign, pilotId));
    const { catalog, files } = await this.schedule.editionOf(stored);
    const host = latecomerHost(
      { ...latecomer, experience },
      station.address,
      mission,
      present,
      catalog,
    );
    const text = writeEgg(withLatecomer(egg, host));

    await this.schedule.rewrite(id, text, crew);
    if (!flight) return this.steps.reload(id);
    flight.seatLatecomers(text, files);
    await this.reseat(id, mission.seats.length, station.id);
  }

  async removePilot(id: number, { seat }: RemovePilot): Promise<void> {
    const lineUp = await this.lineUps.readFor(id, 'removePilot');
    const { callsign } = presentSeat(lineUp, seat);
    if (lineUp.present.length === 1) {
      refuse(`${callsign} is the only pilot. Stop the mission instead.`);
    }
    await this.reseat(id, seat, null);
    lineUp.flight?.room.removePilot(seat);
  }

  /** The spare pod joins like any other, and its snapshot holds the mech as its last master left it. */
  async movePilot(id: number, { seat, stationId }: MovePilot): Promise<void> {
    const lineUp = await this.lineUps.readFor(id, 'movePilot');
    const { callsign, bot } = presentSeat(lineUp, seat);
    if (bot) refuse(`${callsign} is a bot, and needs no pod.`);
    const { address } = await this.lineUps.spare(stationId, await this.views.read(id));
    if (lineUp.flight) await this.reseat(id, seat, stationId);
    else await this.rewrite(id, withPilotAt(lineUp.egg, seat, address));
  }

  private async rewrite(id: number, egg: Egg): Promise<void> {
    await this.schedule.rewrite(id, writeEgg(egg));
    await this.steps.reload(id);
  }

  private async reseat(missionId: number, seat: number, stationId: number | null): Promise<void> {
    const { station } = this.database;
    const data = { missionId, seat, eggRole: 'pod', isSeated: false } as const;
    await this.database.$transaction([
      station.updateMany({ where: { missionId, seat }, data: RELEASED }),
      ...(stationId === null ? [] : [station.update({ where: { id: stationId }, data })]),
    ]);
    this.changes.state.next();
  }
}

/** Undefined for a host that flies no mech. */
function seatAt({ egg, mission }: LineUp, address: string): Seat | undefined {
  if (!egg.hosts.some((host) => sameAddress(host.address, address))) {
    refuse(`${address} is not in this mission.`);
  }
  return mission.seats.find((seat) => sameAddress(seat.address, address));
}

function presentSeat({ mission, present }: LineUp, index: number): Seat {
  const seat = mission.seats[index];
  if (!seat) refuse(`There is no seat ${index}: they run from 0 to ${mission.seats.length - 1}.`);
  if (!present.includes(seat)) refuse(`${seat.callsign} has already been removed.`);
  return seat;
}
