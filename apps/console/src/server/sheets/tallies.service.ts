// Finished missions' tallies: kept from their flight for the latest few, or else read from the spool.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { readSpool } from '@podbay/formats';
import { Playback, Tally, type Mission } from '@podbay/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Changes } from '../core/changes';
import { LoadedMissions } from '../missions/loaded-missions';
import type { LiveTally } from '../running/live-tally';
import { SpoolsService } from '../spools/spools.service';

export interface Tallied {
  mission: Mission;
  tally: Tally;
}

const MAX_KEPT = 6;

@Injectable()
export class TalliesService implements OnModuleInit {
  private readonly live = new Map<number, LiveTally>();
  /** Oldest first. */
  private readonly kept = new Map<number, Promise<Tallied>>();

  constructor(
    private readonly changes: Changes,
    private readonly loaded: LoadedMissions,
    private readonly spools: SpoolsService,
  ) {}

  onModuleInit(): void {
    this.changes.state.subscribe(() => this.follow());
  }

  /** Of a finished mission. */
  of(missionId: number): Promise<Tallied> {
    const live = this.live.get(missionId);
    if (live) return talliedBy(live);
    return this.kept.get(missionId) ?? this.keep(missionId, this.readSpool(missionId));
  }

  private follow(): void {
    for (const [id, live] of this.live) {
      if (this.loaded.get(id)) continue;
      this.live.delete(id);
      if (live.room.phase === 'finished') void this.keep(id, talliedBy(live));
    }
    for (const { id, tally } of this.loaded.all()) this.live.set(id, tally);
  }

  private keep(missionId: number, tallied: Promise<Tallied>): Promise<Tallied> {
    this.kept.set(missionId, tallied);
    for (const id of [...this.kept.keys()].slice(0, -MAX_KEPT)) this.kept.delete(id);
    tallied.catch(() => this.kept.delete(missionId));
    return tallied;
  }

  /** A block at a time, since other bays' missions are being refereed meanwhile. */
  private async readSpool(missionId: number): Promise<Tallied> {
    const spool = readSpool(await this.spools.bytesOf(missionId), `mission-${missionId}.spl`);
    await nextTurn();
    const playback = new Playback(spool);
    const tally = new Tally();
    for (const block of spool.blocks.keys()) {
      await nextTurn();
      for (const frame of playback.read(block)) tally.take(frame);
    }
    return { mission: playback.mission, tally };
  }
}

async function talliedBy({ room, caughtUp }: LiveTally): Promise<Tallied> {
  return { mission: room.world.mission, tally: await caughtUp };
}
