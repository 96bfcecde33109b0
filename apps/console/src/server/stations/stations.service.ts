// Pairing, changing and retiring stations, and taking them out of service.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import type { Station, StationAccept, StationChange } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Station as StationRow } from '../database/generated/client';
import { LOADED_STATES } from '../missions/states';
import { BaysService } from './bays.service';
import { ScreensService } from './screens.service';
import { freeAddress, freeName } from './station-defaults';

const UNASSIGNED = { missionId: null, eggRole: null, seat: null, isSeated: false };

@Injectable()
export class StationsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly screens: ScreensService,
    private readonly bays: BaysService,
  ) {}

  async list(): Promise<Station[]> {
    return (await this.follow())();
  }

  /** Reads what is stored once. Each call of the answer joins it with their health now. */
  async follow(): Promise<() => Station[]> {
    const rows = await this.database.station.findMany({ orderBy: { id: 'asc' } });
    return () => rows.map((row) => this.toStation(row));
  }

  accept({ code, ...given }: StationAccept): Promise<Station> {
    return this.turns.change(async () => {
      const screen = this.screens.showing(code);
      if (!screen) {
        throw new NotFoundException(
          `No screen is showing the code ${code}. Check it, and that the screen is on.`,
        );
      }
      const others = await this.database.station.findMany();
      const defaultRole = given.defaultRole ?? screen.suggestedRole ?? 'pod';
      const [names, addresses] = [
        others.map(({ name }) => name),
        others.map(({ address }) => address),
      ];
      const row = await this.database.station.create({
        data: {
          secretHash: screen.secretHash,
          defaultRole,
          isPrinter: given.isPrinter,
          name: given.name ?? freeName(defaultRole, names),
          address: await this.claim(given.address ?? freeAddress(screen.ip, addresses)),
          bayId: (await this.bays.choose(given.bayId)).id,
        },
      });
      this.screens.endPairing(screen);
      return this.toStation(row);
    });
  }

  change(id: number, change: StationChange): Promise<Station> {
    return this.turns.change(async () => {
      const old = await this.find(id);
      const { name, isPrinter, defaultRole = old.defaultRole } = change;
      const address = await this.claim(change.address ?? old.address, id);
      const bayId = (await this.bays.choose(change.bayId ?? old.bayId)).id;
      const isRecast =
        address !== old.address || bayId !== old.bayId || defaultRole !== old.defaultRole;
      if (isRecast) await this.refuseWhileLoaded(old);
      // Its last egg would otherwise keep it in the old role.
      const isOutOfRole = change.defaultRole && defaultRole !== (old.eggRole ?? old.defaultRole);
      const reset = isOutOfRole && !(await this.loadedMissionOf(old)) && UNASSIGNED;
      return this.update(id, { name, address, bayId, defaultRole, isPrinter, ...reset });
    });
  }

  /** Even in flight, since it may be stolen or cheating. Its mech fares as if its link were lost. */
  retire(id: number): Promise<Station> {
    return this.turns.change(async () => {
      await this.find(id);
      return this.toStation(await this.database.station.delete({ where: { id } }));
    });
  }

  /** For one that is already out of service, it only changes the reason. */
  takeOutOfService(id: number, reason: string): Promise<Station> {
    return this.turns.change(async () => {
      const station = await this.find(id);
      const { name: stationName, seat, outOfService } = station;
      const mission = seat !== null && (await this.loadedMissionOf(station));
      if (mission) {
        throw new ConflictException(
          `${stationName} has a pilot in mission ${mission.id}. On the desk, move them to a spare pod or go without them first.`,
        );
      }
      if (outOfService === null) {
        const data = { stationName, kind: 'service', detail: reason };
        await this.database.stationFault.create({ data });
      }
      return this.update(id, { outOfService: reason });
    });
  }

  putInService(id: number): Promise<Station> {
    return this.turns.change(() => this.update(id, { outOfService: null }));
  }

  answer(id: number): Promise<Station> {
    return this.turns.change(() => this.update(id, { helpCalledAt: null }));
  }

  async find(id: number): Promise<StationRow> {
    const row = await this.database.station.findUnique({ where: { id } });
    if (!row) throw new NotFoundException(`There is no station ${id}.`);
    return row;
  }

  toStation(row: StationRow): Station {
    const { id, name, address, defaultRole, bayId, outOfService, isPrinter } = row;
    return {
      id,
      name,
      address,
      defaultRole,
      role: row.eggRole ?? defaultRole,
      bayId,
      outOfService,
      helpCalledAt: row.helpCalledAt?.toISOString() ?? null,
      isPrinter,
      health: this.screens.health(row.secretHash),
    };
  }

  private async update(id: number, data: Partial<StationRow>): Promise<Station> {
    await this.find(id);
    return this.toStation(await this.database.station.update({ where: { id }, data }));
  }

  /** Gives the address as it is stored, unless another station has it. */
  private async claim(wanted: string, ownId?: number): Promise<string> {
    const address = wanted.toLowerCase();
    const holder = await this.database.station.findUnique({ where: { address } });
    if (holder && holder.id !== ownId) {
      throw new ConflictException(
        `${holder.name} has the address ${address}. Choose another port.`,
      );
    }
    return address;
  }

  private loadedMissionOf({ id }: StationRow): Promise<{ id: number } | null> {
    return this.database.mission.findFirst({
      where: { state: { in: LOADED_STATES }, stations: { some: { id } } },
    });
  }

  private async refuseWhileLoaded(station: StationRow): Promise<void> {
    const mission = await this.loadedMissionOf(station);
    if (mission) {
      throw new ConflictException(
        `${station.name} is in mission ${mission.id}. Let it finish, or abort it.`,
      );
    }
  }
}
