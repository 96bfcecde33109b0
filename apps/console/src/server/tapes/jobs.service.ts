// Hands tapes to review stations, one each, and takes back their parts, their files and their faults.
import { ConflictException, Injectable, type OnModuleInit } from '@nestjs/common';
import { MAX_TAPE_BYTES, MAX_TAPE_TRIES, type Encoder, type TapeJob } from '@podbay/formats';
import type { Readable } from 'node:stream';
import { hashSecret } from '../access/secrets';
import { CareerNewsService } from '../careers/news.service';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Tape } from '../database/generated/client';
import { SpoolsService } from '../spools/spools.service';
import { ScreensService } from '../stations/screens.service';
import { VenueService } from '../venue/venue.service';
import { Leases, type Lease } from './leases';
import { partFileOf, tapeFileOf, TapeFiles, type Upload } from './tape-files';
import { QUEUE_ORDER } from './views.service';

/** A reload is no failure, but a tape that brings its station down every time must not do so for ever. */
export const MAX_LOSSES = 5;

@Injectable()
export class JobsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
    private readonly screens: ScreensService,
    private readonly files: TapeFiles,
    private readonly leases: Leases,
    private readonly news: CareerNewsService,
  ) {}

  onModuleInit(): void {
    this.screens.lost.subscribe(({ secretHash }) =>
      this.leases.lose(({ station }) => station.secretHash === secretHash),
    );
  }

  /** Null when there is nothing for it. A trial's station renders only the trial's own missions. */
  async claim(stationId: number, format: Encoder): Promise<TapeJob | null> {
    const job = await this.lendNext(stationId, format);
    if (!job) return null;
    // This may wait for the logbook, and so is no part of the turn.
    const promotions = await this.news.promotionsOf(job.missionId);
    return { ...job, result: { ...job.result, promotions } };
  }

  /** @throws ConflictException once the tape is not this station's, which tells it to stop. */
  held(stationId: number, secret: string): Lease {
    const lease = this.leases.renew(stationId, secret);
    if (lease) return lease;
    throw new ConflictException("That tape is no longer this station's to render.");
  }

  async keepPart(lease: Lease, part: number, body: Readable): Promise<void> {
    const sizes = await this.files.partSizes(lease);
    if (part !== sizes.length) throw new ConflictException(`The next part is ${sizes.length}.`);
    const room = sizes.reduce((left, bytes) => left - bytes, MAX_TAPE_BYTES);
    await this.receive(lease, body, room, async (upload) => {
      const { tapeId: id, progress } = lease;
      await upload.keepAs(partFileOf(lease, part));
      this.leases.forgive(id);
      await this.database.tape.update({ where: { id }, data: { progress } });
    });
  }

  finish(lease: Lease, seconds: number, body: Readable): Promise<void> {
    return this.receive(lease, body, MAX_TAPE_BYTES, async (upload) => {
      const { tapeId: id, format } = lease;
      await upload.keepAs(tapeFileOf(id, format));
      await this.database.tape.update({
        where: { id },
        data: { state: 'done', progress: 1, fault: null, format, bytes: upload.bytes, seconds },
      });
      this.leases.end(id);
      await this.files.removeWork(id);
    });
  }

  release(stationId: number, secret: string, fault: string | null): Promise<void> {
    return this.turns.take(async () => {
      const { tapeId, station } = this.held(stationId, secret);
      if (fault === null) this.leases.end(tapeId);
      else await this.fail(tapeId, `${station.name}: ${fault}`);
    });
  }

  private lendNext(stationId: number, format: Encoder): Promise<TapeJob | null> {
    return this.turns.take(async () => {
      this.leases.lose(({ station }) => station.id === stationId);
      const station = await this.database.station.findUnique({
        where: { id: stationId, outOfService: null },
        include: { bay: true },
      });
      if (!station || (station.eggRole ?? station.defaultRole) !== 'review') return null;
      // An upload from another venue would crowd the link that its pods fly over.
      const takesAny = station.bay.kind === 'venue' && station.bay.site === null;
      const tape = await this.database.tape.findFirst({
        where: {
          state: 'queued',
          id: { notIn: this.leases.all().map(({ tapeId }) => tapeId) },
          ...(!takesAny && { mission: { bayId: station.bayId } }),
        },
        orderBy: QUEUE_ORDER,
      });
      if (!tape) return null;
      if (this.leases.lossesOf(tape.id) < MAX_LOSSES) return this.lend(tape, station, format);
      await this.fail(tape.id, `Its station stopped answering ${MAX_LOSSES} times in a row.`);
      return null;
    });
  }

  private async lend(tape: Tape, station: Lease['station'], format: Encoder): Promise<TapeJob> {
    const { missionId, height, framesPerSecond } = tape;
    const { venueName, debriefLengthSeconds: debriefSeconds } = await this.venue.settings();
    const cut = { venueName, debriefSeconds, result: await this.spools.resultOf(missionId) };
    const recipe = hashSecret(JSON.stringify([station.id, format, cut, this.venue.version]));
    const take = { tapeId: tape.id, format, recipe: recipe.slice(0, 16) };
    const partsKept = (await this.files.partSizes(take)).length;
    const progress = partsKept > 0 ? tape.progress : 0;
    const { secret: lease } = this.leases.grant(take, station, progress);
    const callsign = tape.callsign || null;
    return { lease, missionId, callsign, height, framesPerSecond, ...cut, partsKept, progress };
  }

  /** An upload takes no turn while it arrives, so the lease is looked at again once it has. */
  private async receive(
    lease: Lease,
    body: Readable,
    maxBytes: number,
    keep: (upload: Upload) => Promise<void>,
  ): Promise<void> {
    const upload = await this.files.receive(lease, body, maxBytes);
    await this.turns
      .take(() => {
        this.held(lease.station.id, lease.secret);
        return keep(upload);
      })
      .finally(() => upload.discard());
  }

  /** It starts again, since its parts may be the cause, and goes to the back of the queue. */
  private async fail(id: number, fault: string): Promise<void> {
    this.leases.end(id);
    const failures = (await this.database.tape.findUniqueOrThrow({ where: { id } })).failures + 1;
    const state = failures < MAX_TAPE_TRIES ? 'queued' : 'failed';
    await this.database.tape.update({
      where: { id },
      data: { state, failures, fault, progress: 0, queuedAt: new Date() },
    });
    await this.files.removeWork(id);
  }
}
