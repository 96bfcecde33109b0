// What the link on a score sheet opens, for whoever holds it.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { SharedReplay } from '@podbay/formats';
import { Database } from '../database/database';
import { MISSION_ROW, type MissionRow } from '../missions/mission-row';
import { SpoolsService } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';
import { sharedSpoolOf } from './shared-spool';

@Injectable()
export class ReplaysService {
  /** A group scans its codes together, and so asks for one spool many times. */
  private latest: { source: Uint8Array; shared: Promise<Uint8Array> } | null = null;

  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
  ) {}

  async read(replayKey: string): Promise<SharedReplay> {
    const { scores, voidReason } = await this.find(replayKey);
    const { venueName } = await this.venue.settings();
    return {
      venueName,
      isVoid: voidReason !== null,
      scores,
    };
  }

  async spool(replayKey: string): Promise<Uint8Array> {
    const source = await this.spools.bytesOf((await this.find(replayKey)).id);
    if (!this.latest || Buffer.compare(source, this.latest.source) !== 0) {
      this.latest = { source, shared: sharedSpoolOf(source, 'replay.spl') };
    }
    return this.latest.shared;
  }

  private async find(replayKey: string): Promise<MissionRow> {
    const mission = await this.database.mission.findUnique({
      ...MISSION_ROW,
      where: { replayKey },
    });
    if (mission) return mission;
    throw new NotFoundException(
      'There is no replay at this link. Scan the code on your sheet again.',
    );
  }
}
