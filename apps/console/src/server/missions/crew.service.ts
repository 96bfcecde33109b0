// Ties each human callsign of a mission to a pilot: one of the roster, or a guest.
import { BadRequestException, ConflictException, Injectable } from '@nestjs/common';
import { callsignKey, FIRST_LEVEL, type CrewEntry, type Level } from '@podbay/formats';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { BlocklistService } from '../pilots/blocklist.service';
import { guestRow } from '../pilots/pilot-keys';
import type { OutlineHost } from './outline';

/** The pilots who have finished a mission that counts. */
export const HAS_FLOWN = {
  scores: { some: { mission: { voidReason: null } } },
} as const satisfies Prisma.PilotWhereInput;

interface Hosts {
  hosts: Pick<OutlineHost, 'bot' | 'callsign'>[];
}

interface Human {
  callsign: string;
  key: string;
  /** They are in the mission's stored crew. */
  isMember: boolean;
  knownId: number | null;
}

@Injectable()
export class CrewService {
  constructor(
    private readonly database: Database,
    private readonly blocklist: BlocklistService,
  ) {}

  /**
   * Says who each human of the outline is, and stores nothing. One that `listed` leaves out stays
   * who they were in that mission, or else is the roster's pilot of that callsign, or else a guest.
   */
  async enlist(outline: Hosts, listed: CrewEntry[] = [], missionId?: number): Promise<CrewEntry[]> {
    const humans = await this.lookUp(outline, missionId);
    await this.checkListed(
      listed,
      humans.map(({ key }) => key),
    );

    const crew: CrewEntry[] = [];
    for (const { callsign, key, isMember, knownId } of humans) {
      if (!isMember) await this.blocklist.refuse(callsign);
      const given = listed.find((entry) => callsignKey(entry.callsign) === key);
      const pilotId = given ? given.pilotId : knownId;
      const twin = crew.find((entry) => pilotId !== null && entry.pilotId === pilotId);
      if (twin) {
        throw new ConflictException(
          `${twin.callsign} and ${callsign} are one pilot, who can have only one seat.`,
        );
      }
      crew.push({ callsign, pilotId });
    }
    return crew;
  }

  /** The same for a mission that has been flown, so nobody is refused. A pilot's second seat is a guest's. */
  async recognise(outline: Hosts, missionId: number): Promise<CrewEntry[]> {
    const humans = await this.lookUp(outline, missionId);
    return humans.map(({ callsign, knownId }, index) => {
      const isFirst = humans.findIndex((human) => human.knownId === knownId) === index;
      return { callsign, pilotId: isFirst ? knownId : null };
    });
  }

  /**
   * The level of a first-timer for whom none was chosen. Undefined for anyone who has flown.
   * A null `pilotId` is a fresh guest, and with none it is the roster's pilot of that callsign.
   */
  async firstLevelOf(callsign: string, pilotId?: number | null): Promise<Level | undefined> {
    if (pilotId === null) return FIRST_LEVEL;
    const where = pilotId === undefined ? { callsignKey: callsignKey(callsign) } : { id: pilotId };
    if (await this.database.pilot.count({ where: { ...where, ...HAS_FLOWN } })) return undefined;
    return (await this.database.pilot.findUnique({ where }))?.experience ?? FIRST_LEVEL;
  }

  private async lookUp({ hosts }: Hosts, missionId?: number): Promise<Human[]> {
    const callsigns = hosts.flatMap(({ bot, callsign }) => (bot ? [] : (callsign ?? [])));
    const { crewMember, pilot } = this.database;
    const members = missionId ? await crewMember.findMany({ where: { missionId } }) : [];
    const keys = callsigns.map(callsignKey);
    const roster = await pilot.findMany({ where: { callsignKey: { in: keys } } });
    return callsigns.map((callsign) => {
      const key = callsignKey(callsign);
      const member = members.find((row) => row.callsignKey === key);
      const knownId = member?.pilotId ?? roster.find((row) => row.callsignKey === key)?.id ?? null;
      return { callsign, key, isMember: member !== undefined, knownId };
    });
  }

  private async checkListed(listed: CrewEntry[], keys: string[]): Promise<void> {
    const ids = listed.flatMap(({ pilotId }) => pilotId ?? []);
    const pilots = await this.database.pilot.findMany({ where: { id: { in: ids } } });
    for (const { callsign, pilotId } of listed) {
      if (!keys.includes(callsignKey(callsign))) {
        throw new BadRequestException(`crew: no human in this mission is called ${callsign}.`);
      }
      if (pilotId !== null && !pilots.some(({ id }) => id === pilotId)) {
        throw new BadRequestException(
          `crew: there is no pilot ${pilotId}. Choose ${callsign} again.`,
        );
      }
    }
  }
}

/** A nested write, so that a mission and its fresh guests are stored together or not at all. */
export function crewRows(crew: CrewEntry[]): Prisma.CrewMemberCreateWithoutMissionInput[] {
  return crew.map(({ callsign, pilotId }) => ({
    callsignKey: callsignKey(callsign),
    pilot: pilotId === null ? { create: guestRow(callsign) } : { connect: { id: pilotId } },
  }));
}
