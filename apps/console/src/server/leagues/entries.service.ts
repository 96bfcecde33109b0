// Makes entrants of those who put their names down. It stores nothing.
import { Injectable } from '@nestjs/common';
import { callsignKey, type LeagueEntry } from '@podbay/formats';
import { Database } from '../database/database';
import { FlyersService } from '../groups/flyers.service';
import type { Entrant } from './night';

@Injectable()
export class EntriesService {
  constructor(
    private readonly database: Database,
    private readonly flyers: FlyersService,
  ) {}

  /** Refuses whatever a mission would. */
  async entrants(entries: LeagueEntry[]): Promise<Entrant[]> {
    const flyers = await this.flyers.pilots(
      entries.map((entry) => (entry.pilotId ? { ...entry, callsign: undefined } : entry)),
    );
    return flyers.map(({ name, pilotId, vehicle = null, experience = null }, index) => ({
      pilotId: pilotId ?? -1 - index,
      callsign: name,
      guest: pilotId === null,
      vehicle,
      experience,
      isOut: false,
      lot: Math.random(),
    }));
  }

  /** Gives each callsign that the roster has to its pilot. */
  async recognise(entries: LeagueEntry[]): Promise<LeagueEntry[]> {
    const keyOf = ({ callsign = '' }: LeagueEntry): string => callsignKey(callsign);
    const roster = await this.database.pilot.findMany({
      select: { id: true, callsignKey: true },
      where: { callsignKey: { in: entries.map(keyOf) } },
    });
    return entries.map((entry) => ({
      ...entry,
      pilotId: entry.pilotId ?? roster.find((pilot) => pilot.callsignKey === keyOf(entry))?.id,
    }));
  }
}
