// Fills in what a group left unsaid: callsigns, returning pilots' mechs and levels, and bots.
import {
  BadRequestException,
  ConflictException,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import {
  callsignKey,
  DEFAULT_VEHICLE,
  fillingVehicle,
  itemAt,
  type GroupPilot,
  type MissionSettings,
} from '@podbay/formats';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { CrewService } from '../missions/crew.service';
import { BlocklistService } from '../pilots/blocklist.service';
import { madeUpCallsigns } from './callsigns';
import type { Flyer } from './seating';

const CALLSIGNS_AT_ONCE = 96;

@Injectable()
export class FlyersService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly blocklist: BlocklistService,
    private readonly crews: CrewService,
  ) {}

  /** None is blocked, taken, or a roster pilot's. */
  async freshCallsigns(count: number, taken: string[] = []): Promise<string[]> {
    const blocklist = await this.blocklist.current();
    const keys = new Set(taken.map(callsignKey));
    const candidates = [...madeUpCallsigns(Math.random)];
    const fresh: string[] = [];
    while (fresh.length < count) {
      if (candidates.length === 0) {
        throw new ConflictException('The blocklist leaves no callsign to make up. Type one.');
      }
      const batch = candidates.splice(0, CALLSIGNS_AT_ONCE);
      const holders = await this.database.pilot.findMany({
        where: { callsignKey: { in: batch.map(callsignKey) } },
      });
      for (const { callsign } of holders) keys.add(callsignKey(callsign));
      fresh.push(...batch.filter((name) => !keys.has(callsignKey(name)) && !blocklist.fault(name)));
    }
    return fresh.slice(0, count);
  }

  /** Refuses whatever a mission would, so that a party fails before its first heat is queued. */
  async pilots(asked: GroupPilot[]): Promise<Flyer[]> {
    const known = await Promise.all(asked.map((pilot) => this.recall(pilot)));
    const named = known.flatMap(({ callsign }) => callsign ?? []);
    refuseRepeats(known);
    for (const callsign of named) await this.blocklist.refuse(callsign);
    const spares = await this.freshCallsigns(known.length - named.length, named);
    return Promise.all(
      known.map(async ({ callsign, pilotId = null, vehicle, experience, team }) => {
        const name = callsign ?? itemAt(spares.splice(0, 1), 0);
        return {
          name,
          pilotId,
          vehicle: vehicle ?? DEFAULT_VEHICLE,
          experience: experience ?? (await this.crews.firstLevelOf(name, pilotId)),
          team: team ?? undefined,
        };
      }),
    );
  }

  async withBots(
    pilots: Flyer[],
    { fillTo, botSkill }: MissionSettings,
    botTeams: (string | null)[] = [],
  ): Promise<Flyer[]> {
    const taken = pilots.map(({ name }) => name);
    const names = await this.freshCallsigns(Math.max(0, fillTo - pilots.length), taken);
    const bots = names.map((name, index) => ({
      name,
      pilotId: null,
      vehicle: fillingVehicle(this.library.catalog, index),
      team: botTeams[index] ?? undefined,
      bot: botSkill,
    }));
    return [...pilots, ...bots];
  }

  /** A returning pilot brings their callsign, and their mech and level unless others are given. */
  private async recall(asked: GroupPilot): Promise<GroupPilot> {
    const vehicles = this.library.catalog.vehicles.map(({ name }) => name);
    if (asked.vehicle && !vehicles.includes(asked.vehicle)) {
      throw new BadRequestException(`vehicle: expected one of: ${vehicles.join(', ')}`);
    }
    if (!asked.pilotId) return asked;
    const pilot = await this.database.pilot.findUnique({ where: { id: asked.pilotId } });
    if (!pilot) {
      const who = asked.callsign ?? 'them';
      throw new NotFoundException(`There is no pilot ${asked.pilotId}. Choose ${who} again.`);
    }
    return {
      ...asked,
      callsign: asked.callsign ?? pilot.callsign,
      vehicle: asked.vehicle ?? vehicles.find((name) => name === pilot.vehicle),
      experience: asked.experience ?? pilot.experience,
    };
  }
}

function refuseRepeats(pilots: GroupPilot[]): void {
  for (const [index, { callsign, pilotId }] of pilots.entries()) {
    if (!callsign) continue;
    const earlier = pilots.slice(0, index);
    if (pilotId && earlier.some((other) => other.pilotId === pilotId)) {
      throw new ConflictException(`${callsign} is listed twice. A pilot has one seat.`);
    }
    if (earlier.some((other) => callsignKey(other.callsign ?? '') === callsignKey(callsign))) {
      throw new ConflictException(`Two pilots are called ${callsign}. Change one of them.`);
    }
  }
}
