// Tapes as the staff see them, and as the holder of a replay's link does.
import { Injectable } from '@nestjs/common';
import type { SharedTape, SharedTapes, Station, TapeEntry, TapeList } from '@podbay/formats';
import { Database } from '../database/database';
import type { Prisma, Tape } from '../database/generated/client';
import { StationsService } from '../stations/stations.service';
import { VenueService } from '../venue/venue.service';
import { Leases } from './leases';

export const QUEUE_ORDER = [
  { isWanted: 'desc' },
  { queuedAt: 'asc' },
  { id: 'asc' },
] satisfies Prisma.TapeOrderByWithRelationInput[];

const MAX_LISTED = 500;

@Injectable()
export class TapeViewsService {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly stations: StationsService,
    private readonly leases: Leases,
  ) {}

  /** A mission's tapes, or with no mission, all that are not done. */
  async list(missionId?: number): Promise<TapeList> {
    const where = missionId === undefined ? { NOT: { state: 'done' as const } } : { missionId };
    const rows = await this.database.tape.findMany({
      where,
      orderBy: [{ state: 'desc' }, ...QUEUE_ORDER],
      take: MAX_LISTED,
    });
    const entryOf = await this.describer();
    return { tapes: rows.map((row) => entryOf(row)), advice: await this.advice() };
  }

  async entry(row: Tape): Promise<TapeEntry> {
    return (await this.describer())(row);
  }

  /** It names no station and no fault, which are the venue's business. */
  async shared(missionId: number, replayKey: string): Promise<SharedTapes> {
    const rows = await this.database.tape.findMany({
      where: { missionId },
      orderBy: { id: 'asc' },
    });
    const entryOf = await this.describer();
    const tapes = rows.map((row): SharedTape => {
      const { callsign, state, progress, ahead, file } = entryOf(row, `/api/replays/${replayKey}`);
      return { callsign, state, progress, ahead, file };
    });
    return { canRender: (await this.reviewStations()).some(hasEncoder), tapes };
  }

  private async describer(): Promise<(row: Tape, base?: string) => TapeEntry> {
    const queue = await this.database.tape.findMany({
      where: { state: 'queued' },
      orderBy: QUEUE_ORDER,
      select: { id: true },
    });
    const places = new Map(queue.map(({ id }, place) => [id, place]));
    const leases = new Map(this.leases.all().map((lease) => [lease.tapeId, lease]));
    return (row, base = '/api') => {
      const { id, missionId, failures, fault, format, bytes, seconds } = row;
      const lease = leases.get(id);
      const url = `${base}/tapes/${id}/file`;
      const isFiled = format !== null && bytes !== null && seconds !== null;
      return {
        id,
        missionId,
        callsign: row.callsign || null,
        state: lease ? 'rendering' : row.state,
        progress: (lease ?? row).progress,
        ahead: lease ? 0 : (places.get(id) ?? 0),
        station: lease?.station.name ?? null,
        failures,
        fault,
        file: isFiled ? { url, name: downloadNameOf(row), format, bytes, seconds } : null,
      };
    };
  }

  private async advice(): Promise<string | null> {
    const stations = await this.reviewStations();
    if (stations.some(hasEncoder)) return null;
    const { origin } = new URL((await this.venue.read()).linkBase);
    const { protocol, port } = new URL(this.venue.urls().url);
    const ownMachine = `open ${protocol}//localhost:${port}/review in Chrome on the console's own machine, and pair it`;
    if (stations.length === 0) {
      return `Tapes are made by a review station, and none is online. Switch one on, or ${ownMachine}.`;
    }
    return (
      'No review station has a video encoder: a browser withholds it from a page on plain HTTP. ' +
      `Start a station's Chrome with --unsafely-treat-insecure-origin-as-secure=${origin}, ` +
      `or ${ownMachine}.`
    );
  }

  private async reviewStations(): Promise<Station[]> {
    return (await this.stations.list()).filter(
      ({ role, health, outOfService }) =>
        role === 'review' && health.online && outOfService === null,
    );
  }
}

function hasEncoder({ health }: Station): boolean {
  return Boolean(health.review?.encoder);
}

/** A callsign may hold what no file's name can. */
export function downloadNameOf({ missionId, callsign, format }: Tape): string {
  const subject = callsign.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'pilot';
  return `mission-${missionId}-${callsign ? subject : 'debrief'}.${format}`;
}
