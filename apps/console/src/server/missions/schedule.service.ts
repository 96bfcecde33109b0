// Scheduling missions, and changing them. A faulty egg or a clash gets no further.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { itemAt, pilotsOf, readEgg, writeEgg, type CrewEntry, type Level } from '@podbay/formats';
import { loadMission, refusal, type Mission } from '@podbay/sim';
import { Edition } from '../content/edition';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Mission as StoredMission, Prisma } from '../database/generated/client';
import { BaysService } from '../stations/bays.service';
import { bookingClash, subjectOf, type Booked } from '../timeline/clashes';
import { VenueService } from '../venue/venue.service';
import type { Booking } from './booking.pipe';
import { inBoth, nameOf, type Named } from './cast';
import { crewRows, CrewService } from './crew.service';
import { LoadedMissions } from './loaded-missions';
import { drawOutline, podsOf, stationOf, type Outline } from './outline';
import { QueueService } from './queue.service';

/** Further writes, which are stored with a mission or not at all. */
export type Rider = (writer: Prisma.TransactionClient, missionId: number) => Promise<void>;

export interface Placing {
  partyId?: number;
  round?: number;
  /** The mission that it repeats. */
  repeatsId?: number;
  /** It launches itself once it has been ready for this long, whatever its bay does. */
  autoLaunchSeconds?: number;
  /** It goes to the head of the queue. */
  first?: boolean;
}

export interface Checked {
  fields: Prisma.MissionCreateManyInput;
  crew: CrewEntry[];
}

@Injectable()
export class ScheduleService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly bays: BaysService,
    private readonly crews: CrewService,
    private readonly queue: QueueService,
    private readonly venue: VenueService,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly loaded: LoadedMissions,
  ) {}

  async find(id: number): Promise<StoredMission> {
    const mission = await this.database.mission.findUnique({ where: { id } });
    if (!mission) throw new NotFoundException(`There is no mission ${id}.`);
    return this.loaded.asItStands(mission);
  }

  /** The content as it stood when the mission was loaded, or else as it stands. */
  async editionOf({ id, loadedAt, edition: key }: StoredMission): Promise<Edition> {
    if (!loadedAt) return this.library.current;
    const edition = await this.library.edition(key);
    const flight = this.loaded.get(id);
    // Podbay may have been updated since, or the row restored from a backup.
    if (!flight?.isRecovered) return edition;
    return new Edition({ ...edition.files, ...flight.mission.files.content }, key);
  }

  /** Adds it in a turn of its own. @throws InputError */
  book(booking: Booking): Promise<number> {
    return this.turns.take(() => this.add(booking));
  }

  /** Gives the new mission's id. The caller holds a turn. @throws InputError */
  async add(booking: Booking, { first, ...links }: Placing = {}, rider?: Rider): Promise<number> {
    const { fields, crew } = await this.check(booking);
    const queueOrder = await this.queue.orderAt(first ? 'front' : 'back');
    const data = { ...fields, ...links, queueOrder, crew: { create: crewRows(crew) } };
    return this.write(({ mission }) => mission.create({ data }), rider);
  }

  /** It keeps its place in the queue. @throws InputError */
  replace(id: number, booking: Booking): Promise<void> {
    return this.turns.take(async () => {
      const reason = refusal((await this.find(id)).state, 'edit');
      if (reason) throw new ConflictException(reason);
      const { fields, crew } = await this.check(booking, id);
      await this.store(id, fields, crew);
    });
  }

  /** Stores an amended egg, in any open state. The caller holds a turn. @throws InputError */
  async rewrite(id: number, egg: string, listed?: CrewEntry[], rider?: Rider): Promise<Mission> {
    const stored = await this.find(id);
    if (stored.endedAt) throw new ConflictException(refusal(stored.state, 'edit'));
    const edition = await this.editionOf(stored);
    const { mission, outline } = this.read(egg, `mission-${id}.egg`, edition, stored.cam);
    const crew = await this.crews.enlist(outline, listed, id);
    await this.refuseNewcomers(id, outline, crew);
    await this.store(id, { egg, outline }, await this.worthKeeping(crew, stored.bayId), rider);
    return mission;
  }

  /** @throws ConflictException when another booking has one of its pods or pilots at that time. */
  async refuseClash(wanted: Booked): Promise<void> {
    if (wanted.bookedMs === null) return;
    const { flights } = await this.queue.situation();
    const clash = bookingClash(wanted, flights, (await this.venue.settings()).timeZone);
    if (clash) throw new ConflictException(clash);
  }

  /** Gives what would be stored, for a caller that stores several at once. @throws InputError */
  async check(booking: Booking, id?: number): Promise<Checked> {
    const { file, title = null } = booking;
    const egg = booking.isFromForm ? await this.withFirstLevels(booking, id) : booking.egg;
    const { outline } = this.read(egg, file, this.library.current);
    const stations = await this.database.station.findMany();
    const named = outline.hosts.flatMap((host) => stationOf(host, stations) ?? []);
    const pods = podsOf(outline, stations);
    const { id: bayId, kind } = await this.bays.choose(
      booking.bayId ?? (pods[0] ?? named[0])?.bayId,
    );
    const rated = booking.rated && kind === 'venue';
    const crew = await this.worthKeeping(await this.crews.enlist(outline, booking.crew, id), bayId);
    const startsAt = booking.startsAt ? new Date(booking.startsAt) : null;
    await this.refuseClash({
      id,
      pods,
      pilots: pilotsIn(crew),
      bookedMs: startsAt?.getTime() ?? null,
      lengthMs: outline.length * 1000,
    });
    const autoLoad = !startsAt && booking.autoLoad === true;
    return { fields: { egg, outline, rated, title, bayId, startsAt, autoLoad }, crew };
  }

  private read(
    text: string,
    file: string,
    edition: Edition,
    cam: string | null = null,
  ): { mission: Mission; outline: Outline } {
    const { egg, warnings } = readEgg(text, file, edition.catalog);
    const mission = loadMission({ egg: text, content: edition.filesWith(egg.map, cam) }, file);
    return { mission, outline: drawOutline(mission, warnings) };
  }

  private async withFirstLevels({ egg: text, file, crew }: Booking, id?: number): Promise<string> {
    const { egg } = readEgg(text, file, this.library.catalog);
    const people = pilotsOf(egg).filter(({ bot }) => !bot);
    const hosts = people.map(({ name }) => ({ callsign: name, bot: null }));
    const levels = new Map<string, Level | undefined>();
    for (const [index, { callsign, pilotId }] of (
      await this.crews.enlist({ hosts }, crew, id)
    ).entries()) {
      const { address, experience } = itemAt(people, index);
      if (!experience) levels.set(address, await this.crews.firstLevelOf(callsign, pilotId));
    }
    return writeEgg({
      ...egg,
      hosts: egg.hosts.map((host) => ({
        ...host,
        experience: host.experience ?? levels.get(host.address),
      })),
    });
  }

  /** Bots fly a drill, whatever the egg calls them, and nobody who tries a trial is a guest. */
  private async worthKeeping(crew: CrewEntry[], bayId: number | null): Promise<CrewEntry[]> {
    const { kind } = await this.bays.choose(bayId ?? undefined);
    return crew.filter(({ pilotId }) => kind === 'venue' || (kind === 'trial' && pilotId !== null));
  }

  /** Only the pods and pilots that an amendment adds, so that one can always lessen a clash. */
  private async refuseNewcomers(id: number, outline: Outline, crew: CrewEntry[]): Promise<void> {
    const { flights } = await this.queue.situation();
    const own = flights.find((flight) => flight.id === id);
    if (!own) return;
    const members = await this.database.crewMember.findMany({
      where: { missionId: id },
      select: { pilot: { select: { id: true } } },
    });
    const pilots = without(
      pilotsIn(crew),
      members.map(({ pilot }) => pilot),
    );
    if (!own.loaded) {
      const pods = without(podsOf(outline, await this.database.station.findMany()), own.pods);
      return this.refuseClash({ ...own, pods, pilots });
    }
    for (const other of flights.filter(({ loaded }) => loaded)) {
      const busy = inBoth(pilots, other.pilots);
      if (busy.length > 0)
        throw new ConflictException(`${subjectOf(busy)} still in ${nameOf(other)}.`);
    }
  }

  private async store(
    id: number,
    fields: Prisma.MissionUncheckedUpdateManyInput,
    crew: CrewEntry[],
    rider?: Rider,
  ): Promise<void> {
    const data = { ...fields, crew: { deleteMany: {}, create: crewRows(crew) } };
    await this.write(({ mission }) => mission.update({ where: { id }, data }), rider);
  }

  private async write(
    put: (writer: Prisma.TransactionClient) => Promise<StoredMission>,
    rider?: Rider,
  ): Promise<number> {
    const putAll = async (writer: Prisma.TransactionClient): Promise<number> => {
      const { id } = await put(writer);
      await rider?.(writer, id);
      return id;
    };
    const id = await (rider ? this.database.$transaction(putAll) : putAll(this.database));
    this.changes.state.next();
    return id;
  }
}

function pilotsIn(crew: CrewEntry[]): Named[] {
  return crew.flatMap(({ callsign, pilotId }) =>
    pilotId ? [{ id: pilotId, name: callsign }] : [],
  );
}

function without(these: Named[], those: { id: number }[]): Named[] {
  return these.filter(({ id }) => !those.some((other) => other.id === id));
}
