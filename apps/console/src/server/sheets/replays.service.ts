// What the link on a score sheet opens, for whoever holds it.
import { GoneException, Injectable, NotFoundException } from '@nestjs/common';
import type { ReplayBilling, SharedReplay } from '@podbay/formats';
import { offlinePageOf } from '../../take-home/offline-page';
import { sharedSpoolOf } from '../../take-home/shared-spool';
import { newSecret } from '../access/secrets';
import { CareerNewsService } from '../careers/news.service';
import { Database } from '../database/database';
import { MISSION_ROW, type MissionRow } from '../missions/mission-row';
import { SpoolsService } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';

const REPLAY_KEY_BYTES = 16;

@Injectable()
export class ReplaysService {
  /** A group scans its codes together, and so asks for one spool many times. */
  private latest: { source: Uint8Array; shared: Promise<Uint8Array> } | null = null;

  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
    private readonly news: CareerNewsService,
  ) {}

  /** Of its page. Its key is made when first wanted. @throws 404 or 410 without its spool. */
  async pathOf(id: number): Promise<string> {
    await this.spools.assertStored(id);
    const { mission } = this.database;
    await mission.updateMany({
      where: { id, replayKey: null },
      data: { replayKey: newSecret(REPLAY_KEY_BYTES) },
    });
    const select = { replayKey: true };
    const { replayKey } = await mission.findUniqueOrThrow({ where: { id }, select });
    return `/replay/${replayKey}`;
  }

  async read(replayKey: string): Promise<SharedReplay> {
    const mission = await this.find(replayKey);
    return { ...(await this.billingOf(mission)), removal: await this.removalOf(mission) };
  }

  async spool(replayKey: string): Promise<Uint8Array> {
    const source = await this.spools.bytesOf((await this.find(replayKey)).id);
    if (!this.latest || Buffer.compare(source, this.latest.source) !== 0) {
      this.latest = { source, shared: sharedSpoolOf(source, 'replay.spl') };
    }
    return this.latest.shared;
  }

  async page(replayKey: string): Promise<{ name: string; bytes: Uint8Array }> {
    const mission = await this.find(replayKey);
    const bytes = await offlinePageOf(await this.spool(replayKey), await this.billingOf(mission));
    return { name: `mission-${mission.id}-replay.html`, bytes };
  }

  private async billingOf({ id, scores, voidReason }: MissionRow): Promise<ReplayBilling> {
    const { venueName, debriefLengthSeconds } = await this.venue.settings();
    return {
      venueName,
      debriefSeconds: debriefLengthSeconds,
      isVoid: voidReason !== null,
      scores,
      promotions: await this.news.promotionsOf(id),
    };
  }

  private async removalOf({ id }: MissionRow): Promise<string | null> {
    try {
      await this.spools.assertStored(id);
      return null;
    } catch (error) {
      if (error instanceof GoneException) return error.message;
      throw error;
    }
  }

  async find(replayKey: string): Promise<MissionRow> {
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
