// Adds pilots to the roster, changes them and takes them off it.
import { BadRequestException, ConflictException, Injectable } from '@nestjs/common';
import type { Pilot, PilotInput } from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { Logbook } from '../logbook/logbook.service';
import { markMissionsOf } from '../logbook/stale';
import { OPEN_STATES } from '../missions/states';
import { BlocklistService } from './blocklist.service';
import { rosterRow, type RosterRow } from './pilot-keys';
import { PilotViews } from './pilot-views.service';
import { scrubPilots } from './scrub';

@Injectable()
export class PilotsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly library: Library,
    private readonly blocklist: BlocklistService,
    private readonly views: PilotViews,
    private readonly logbook: Logbook,
  ) {}

  add(input: PilotInput): Promise<Pilot> {
    return this.turns.take(async () => {
      const { id } = await this.database.pilot.create({ data: await this.check(input) });
      return this.views.one(id);
    });
  }

  replace(id: number, input: PilotInput): Promise<Pilot> {
    return this.turns.take(async () => {
      const { guest, callsign } = await this.views.one(id);
      if (guest) throw new ConflictException(`${callsign} is a guest. Register them first.`);
      await this.database.pilot.update({ where: { id }, data: await this.check(input, id) });
      return this.views.one(id);
    });
  }

  /** Their callsign and their results stay. */
  erase(id: number): Promise<Pilot> {
    return this.turns.take(async () => {
      const pilot = await this.views.one(id);
      if (pilot.guest) return pilot;
      const data = rosterRow({ ...pilot, name: null, email: null });
      await this.database.pilot.update({ where: { id }, data });
      await scrubPilots(this.database);
      return this.views.one(id);
    });
  }

  /** Their scores stay with their missions, under the callsign alone. */
  remove(id: number): Promise<void> {
    return this.turns.change(async () => {
      const { callsign } = await this.views.one(id);
      // Their seat would be nobody's, and fall to whoever registered that callsign next.
      const seat = await this.database.crewMember.findFirst({
        where: { pilotId: id, mission: { state: { in: OPEN_STATES } } },
      });
      if (seat) {
        throw new ConflictException(
          `${callsign} is in mission ${seat.missionId}. Let it finish, or go without them.`,
        );
      }
      await this.database.$transaction([
        markMissionsOf(this.database, [id]),
        this.database.pilot.delete({ where: { id } }),
      ]);
      await scrubPilots(this.database).finally(() => this.logbook.settled());
    });
  }

  /** The row for these details, if the pilot with `ownId`, or a new one, may have them. */
  async check(input: PilotInput, ownId?: number): Promise<RosterRow> {
    const row = rosterRow(input);
    const vehicles = this.library.catalog.vehicles.map((known) => known.name);
    // A mech whose pack is gone may stay, since the pack may come back.
    const own = ownId === undefined ? null : await this.views.one(ownId);
    if (row.vehicle && row.vehicle !== own?.vehicle && !vehicles.includes(row.vehicle)) {
      throw new BadRequestException(`vehicle: expected one of: ${vehicles.join(', ')}`);
    }
    const holder = await this.database.pilot.findUnique({
      where: { callsignKey: row.callsignKey },
    });
    if (holder && holder.id !== ownId) {
      throw new ConflictException(`The callsign "${holder.callsign}" is taken. Choose another.`);
    }
    if (!holder) await this.blocklist.refuse(row.callsign);
    return row;
  }
}
