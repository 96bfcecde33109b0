// The queue of tapes: who may add to it, and how a tape leaves it or the disk.
import {
  BadRequestException,
  ConflictException,
  HttpException,
  HttpStatus,
  Injectable,
  NotFoundException,
  type OnModuleInit,
} from '@nestjs/common';
import { callsignKey, type TapeRequest } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Tape } from '../database/generated/client';
import { SpoolsService } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';
import { Leases } from './leases';
import { TapeFiles } from './tape-files';

export type Asker = 'staff' | 'guest' | 'venue';

/** How many tapes may wait. The venue's own count against nobody else, since they go last. */
export const MAX_QUEUED: Record<Asker, number> = { staff: 200, guest: 40, venue: 200 };
const FRAMES_PER_SECOND = 30;
/** In place of a callsign. */
const THE_DEBRIEF = '';

@Injectable()
export class TapesService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
    private readonly files: TapeFiles,
    private readonly leases: Leases,
  ) {}

  /** A console that was killed may have left the files of a tape that it had just forgotten. */
  async onModuleInit(): Promise<void> {
    const strays = await this.files.tapeIds();
    if (strays.size === 0) return;
    for (const { id } of await this.database.tape.findMany({ select: { id: true } })) {
      strays.delete(id);
    }
    for (const id of strays) await this.files.removeAll(id);
  }

  /** A mission has one tape of its debrief and one of each pilot, however often it is asked. */
  request(missionId: number, request: TapeRequest, asker: Asker): Promise<Tape> {
    return this.turns.take(async () => {
      await this.spools.assertStored(missionId);
      const callsign = await this.subjectOf(missionId, request.callsign, asker);
      const where = { missionId_callsign: { missionId, callsign } };
      const known = await this.database.tape.findUnique({ where });
      if (known) refuseOtherSize(known, request);
      const isWanted = asker !== 'venue';
      if (known && (known.state !== 'queued' || known.isWanted || !isWanted)) return known;

      await this.refuseWhenFull(asker);
      const height = request.height ?? (await this.venue.settings()).tapeHeight;
      const framesPerSecond = request.framesPerSecond ?? FRAMES_PER_SECOND;
      return this.database.tape.upsert({
        where,
        create: { missionId, callsign, height, framesPerSecond, isWanted },
        update: { isWanted, queuedAt: new Date() },
      });
    });
  }

  retry(id: number): Promise<Tape> {
    return this.turns.take(async () => {
      const tape = await this.find(id);
      if (tape.state !== 'failed') return tape;
      return this.database.tape.update({
        where: { id },
        data: { state: 'queued', isWanted: true, queuedAt: new Date(), failures: 0, fault: null },
      });
    });
  }

  /** A station that is rendering it stops when it next reports. */
  remove(id: number): Promise<Tape> {
    return this.turns.take(async () => {
      const tape = await this.find(id);
      await this.erase(id);
      return tape;
    });
  }

  /** Removes these missions' tapes, made or not. Whoever calls it holds a turn. */
  async prune(missionIds: number[]): Promise<void> {
    for (const { id } of await this.tapesOf(missionIds)) await this.erase(id);
  }

  async find(id: number): Promise<Tape> {
    const tape = await this.database.tape.findUnique({ where: { id } });
    if (tape) return tape;
    throw new NotFoundException(`There is no tape ${id}.`);
  }

  private tapesOf(missionIds: number[]): Promise<Tape[]> {
    return this.database.tape.findMany({ where: { missionId: { in: missionIds } } });
  }

  private async erase(id: number): Promise<void> {
    this.leases.end(id);
    await this.database.tape.delete({ where: { id } });
    await this.files.removeAll(id);
  }

  /** The callsign as the mission spells it. Only staff may ask for a bot's. */
  private async subjectOf(missionId: number, typed: string | null, asker: Asker): Promise<string> {
    if (typed === null) return THE_DEBRIEF;
    const scores = await this.database.score.findMany({ where: { missionId } });
    const pilot = scores.find(({ name }) => callsignKey(name) === callsignKey(typed));
    if (!pilot) throw new BadRequestException(`Nobody called ${typed} flew in this mission.`);
    if (pilot.bot && asker !== 'staff') {
      throw new BadRequestException(`${pilot.name} is a bot. Choose your own callsign.`);
    }
    return pilot.name;
  }

  private async refuseWhenFull(asker: Asker): Promise<void> {
    const queued = await this.database.tape.count({
      where: { state: 'queued', isWanted: asker !== 'venue' },
    });
    if (queued < MAX_QUEUED[asker]) return;
    throw new HttpException(
      `${queued} videos are waiting to be made already. Ask again later.`,
      HttpStatus.TOO_MANY_REQUESTS,
    );
  }
}

function refuseOtherSize(tape: Tape, request: TapeRequest): void {
  const { height = tape.height, framesPerSecond = tape.framesPerSecond } = request;
  if (height === tape.height && framesPerSecond === tape.framesPerSecond) return;
  throw new ConflictException(
    `That is tape ${tape.id}, at ${tape.height}p and ${tape.framesPerSecond} frames a second. ` +
      'Delete it to have it made at another size.',
  );
}
