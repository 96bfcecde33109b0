// The metrics that say how the venue stands, read afresh at each scrape. None names a station or a
// mission, so their number does not grow with the venue or the day.
import { Injectable } from '@nestjs/common';
import { STATION_ROLES, type StationRole } from '@podbay/formats';
import { statfs } from 'node:fs/promises';
import { Gauge, Registry } from 'prom-client';
import { readVersion } from '../../shipped';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { stageOf, STAGES } from '../logging/mission-watch';
import { LoadedMissions } from '../missions/loaded-missions';
import { RelaysService } from '../spectators/relays.service';
import { SpectatorsService } from '../spectators/spectators.service';
import type { HostLink } from '../stations/host-link';
import { ScreensService } from '../stations/screens.service';

/** With no value, the series is left out. */
type Reading = number | undefined | Promise<number>;

@Injectable()
export class Gauges {
  readonly registry = new Registry();

  constructor(
    private readonly database: Database,
    private readonly screens: ScreensService,
    options: ConsoleOptions,
    alarms: Alarms,
    loaded: LoadedMissions,
    spectators: SpectatorsService,
    relays: RelaysService,
  ) {
    this.addEach('build_info', 'The version that is running.', 'version', [readVersion()], () => 1);
    this.addEach('alarms', 'What the desk is showing.', 'level', ['warning', 'alarm'], (level) =>
      count(alarms.list(), (alarm) => alarm.level === level),
    );
    this.addEach('missions', 'Missions that are loaded.', 'stage', STAGES, (stage) =>
      count(loaded.all(), (mission) => stageOf(mission) === stage),
    );
    this.add('spectators', 'Spectators who are connected.', () => spectators.count);
    this.add('relays', 'Relays that take the feed.', () => relays.state?.count);
    this.add('relay_spectators', 'Spectators on relays.', () => relays.state?.spectators);
    this.add('disk_free_bytes', "Room left on the data folder's disk.", async () => {
      const { bavail, bsize } = await statfs(options.dataDir);
      return bavail * bsize;
    });
    this.addStations();
  }

  private addStations(): void {
    const add = (name: string, help: string, read: (role: StationRole) => Reading): void =>
      this.addEach(name, help, 'role', STATION_ROLES, read);
    const readings = (role: StationRole, field: 'roundTripMs' | 'framesPerSecond'): number[] =>
      this.linksOf(role).flatMap(({ report }) => report?.[field] ?? []);

    add('stations_online', 'Stations that are connected.', (role) => this.linksOf(role).length);
    add('stations_offline', 'Stations in service that are not.', (role) => this.countOffline(role));
    add('station_round_trip_max_seconds', 'The slowest link.', (role) =>
      worst(
        Math.max,
        readings(role, 'roundTripMs').map((ms) => ms / 1000),
      ),
    );
    add('station_frames_per_second_min', 'The slowest picture.', (role) =>
      worst(Math.min, readings(role, 'framesPerSecond')),
    );
  }

  private linksOf(role: StationRole): HostLink[] {
    const links = this.screens.all().map(({ link }) => link);
    return links.filter(({ orders }) => orders?.station.role === role);
  }

  /** A trial's and a drill's stations come and go, and are not missed. */
  private async countOffline(defaultRole: StationRole): Promise<number> {
    const stations = await this.database.station.findMany({
      where: { defaultRole, outOfService: null, bay: { kind: 'venue' } },
      select: { secretHash: true },
    });
    return count(stations, ({ secretHash }) => !this.screens.health(secretHash).online);
  }

  private add(name: string, help: string, read: () => Reading): void {
    this.register(name, help, [], (gauge) => record(gauge, {}, read));
  }

  private addEach<Value extends string>(
    name: string,
    help: string,
    label: string,
    values: readonly Value[],
    read: (value: Value) => Reading,
  ): void {
    this.register(name, help, [label], async (gauge) => {
      for (const value of values) await record(gauge, { [label]: value }, () => read(value));
    });
  }

  private register(
    name: string,
    help: string,
    labelNames: string[],
    collect: (gauge: Gauge) => Promise<void>,
  ): void {
    const gauge: Gauge = new Gauge({
      name: `podbay_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      collect: () => collect(gauge),
    });
  }
}

/** One that cannot be read is left out, since a failing database is when the rest matter most. */
async function record(
  gauge: Gauge,
  labels: Record<string, string>,
  read: () => Reading,
): Promise<void> {
  const value = await Promise.resolve()
    .then(read)
    .catch(() => undefined);
  if (value === undefined) gauge.remove(labels);
  else gauge.set(labels, value);
}

function count<T>(items: readonly T[], matches: (item: T) => boolean): number {
  return items.filter(matches).length;
}

function worst(pick: (...values: number[]) => number, values: number[]): Reading {
  return values.length > 0 ? pick(...values) : undefined;
}
