// What the phone page starts from: the mechs on offer, and a returning pilot's own choices.
import { Injectable } from '@nestjs/common';
import {
  Content,
  DEFAULT_VEHICLE,
  FIRST_LEVEL,
  readVehicle,
  type JoinOffer,
  type OfferedMech,
  type PilotGreeting,
} from '@podbay/formats';
import { drawMech } from '@podbay/sim';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import type { Edition } from '../content/edition';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { PilotViews } from '../pilots/pilot-views.service';
import { VenueService } from '../venue/venue.service';
import { CallsignsService } from './callsigns.service';

@Injectable()
export class OffersService {
  private readonly mechs = new WeakMap<Edition, Promise<OfferedMech[]>>();

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly venue: VenueService,
    private readonly pilots: PilotViews,
    private readonly callsigns: CallsignsService,
  ) {}

  async read(): Promise<JoinOffer> {
    const { venueName } = await this.venue.settings();
    const { current } = this.library;
    const mechs = this.mechs.get(current) ?? this.drawMechs(current);
    this.mechs.set(current, mechs);
    return { venueName, mechs: await mechs };
  }

  /** What they flew last comes before what the roster says. */
  async greet(pilotId: number): Promise<PilotGreeting> {
    const listed = await this.pilots.one(pilotId);
    const last = await this.pilots.withHabits({ ...listed, vehicle: null, experience: null });
    const vehicle = last.vehicle ?? listed.vehicle;
    const pilot = await this.database.pilot.findUniqueOrThrow({ where: { id: pilotId } });
    return {
      callsign: pilot.callsign,
      vehicle: this.library.offered('vehicles', vehicle) ?? DEFAULT_VEHICLE,
      experience: last.experience ?? listed.experience ?? FIRST_LEVEL,
      isCallsignTaken: await this.callsigns.isTaken(pilot.callsign, pilot),
    };
  }

  private async drawMechs({ files, catalog }: Edition): Promise<OfferedMech[]> {
    const content = new Content(files);
    const mechs: OfferedMech[] = [];
    for (const { name, title, description, tons } of catalog.vehicles) {
      const { width, height, plates } = drawMech(readVehicle(content, name));
      mechs.push({ vehicle: name, title, description, tons, width, height, plates });
      await yieldToMissions();
    }
    return mechs.sort((a, b) => a.tons - b.tons);
  }
}
