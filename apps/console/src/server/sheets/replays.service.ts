// What the link on a score sheet opens, for whoever holds it.
import { GoneException, Injectable, NotFoundException } from '@nestjs/common';
import { readSpool, type ReplayBilling, type SharedReplay } from '@podbay/formats';
import { embedAssets } from '../../take-home/embedded-assets';
import { offlinePageOf } from '../../take-home/offline-page';
import { sharedSpoolOf } from '../../take-home/shared-spool';
import { newSecret } from '../access/secrets';
import { CareerNewsService } from '../careers/news.service';
import { AssetStore } from '../content/asset-store';
import { Database } from '../database/database';
import { MISSION_ROW, type MissionRow } from '../missions/mission-row';
import { SpoolsService } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';

const REPLAY_KEY_BYTES = 16;

/** A spool as it leaves the venue, and its assets as they do in a page. */
interface Keepsake {
  source: Uint8Array;
  shared: Promise<Uint8Array>;
  assets?: Promise<Buffer[]> | undefined;
}

@Injectable()
export class ReplaysService {
  /** A group scans its codes together, and so asks for one spool many times. */
  private latest: Keepsake | null = null;

  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
    private readonly news: CareerNewsService,
    private readonly assets: AssetStore,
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
    return (await this.keepsakeOf(await this.find(replayKey))).shared;
  }

  /** @throws 404 unless that replay names that asset. */
  async assertNames(replayKey: string, sha256: string): Promise<void> {
    const named = await this.assets.namedBy((await this.find(replayKey)).id);
    if (!named.includes(sha256)) throw new NotFoundException('That replay has no such asset.');
  }

  async page(replayKey: string): Promise<{ name: string; parts: Buffer[] }> {
    const mission = await this.find(replayKey);
    const keepsake = await this.keepsakeOf(mission);
    const spool = await keepsake.shared;
    const assets = await (keepsake.assets ??= this.embed(spool)).catch((error: unknown) => {
      keepsake.assets = undefined;
      throw error;
    });
    const parts = await offlinePageOf(spool, assets, await this.billingOf(mission));
    return { name: `mission-${mission.id}-replay.html`, parts };
  }

  private async keepsakeOf({ id }: MissionRow): Promise<Keepsake> {
    const source = await this.spools.bytesOf(id);
    if (!this.latest || Buffer.compare(source, this.latest.source) !== 0) {
      this.latest = { source, shared: sharedSpoolOf(source, 'replay.spl') };
    }
    return this.latest;
  }

  private async embed(spool: Uint8Array): Promise<Buffer[]> {
    const { content } = readSpool(spool, 'replay.spl').files;
    return (await embedAssets(content, (sha256) => this.assets.read(sha256))).blocks;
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
