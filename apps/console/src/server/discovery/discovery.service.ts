// Says which console this is, and advertises it on each network that it serves.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { itemAt, type ConsoleIdentity } from '@podbay/formats';
import type { Lan } from '@podbay/station/mdns';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exhaustMap, merge, switchMap, timer, type Subscription } from 'rxjs';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { VenueService } from '../venue/venue.service';
import { Advertiser, type Adverts } from './advertiser';
import { originsOf } from './origins';

/** A machine is not told when a cable is plugged in, or its lease brings another address. */
const LOOK_INTERVAL_MS = 5000;

@Injectable()
export class DiscoveryService implements OnModuleInit, OnModuleDestroy {
  private id = '';
  private advertiser: Advertiser | undefined;
  private looks: Subscription | undefined;
  private looking: Promise<void> | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly changes: Changes,
    private readonly http: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    // A random id was drawn as the database was made, so none need be written to a disk that may be full.
    const migrations = await this.database.$queryRaw<{ id: string }[]>`
      SELECT id FROM _prisma_migrations ORDER BY migration_name LIMIT 1`;
    this.id = itemAt(migrations, 0).id;

    const { lan, log } = this.options;
    if (!lan) return;
    const advertiser = (this.advertiser = new Advertiser(lan, log));
    const look = (): Promise<void> =>
      this.advertsOn(lan)
        .then((adverts) => advertiser.show(adverts))
        .catch((err: unknown) => log.debug({ err }, 'Could not renew the adverts'));
    this.looks = this.http.listen$
      .pipe(
        switchMap(() => merge(timer(0, LOOK_INTERVAL_MS), this.changes.records)),
        exhaustMap(() => (this.looking = look())),
      )
      .subscribe();
  }

  async onModuleDestroy(): Promise<void> {
    this.looks?.unsubscribe();
    await this.looking;
    await this.advertiser?.show(new Map());
  }

  async identity(): Promise<ConsoleIdentity> {
    return { id: this.id, name: (await this.venue.settings()).venueName };
  }

  private async advertsOn(lan: Lan): Promise<Adverts> {
    const server = this.http.httpAdapter.getHttpServer() as Server;
    const origins = originsOf(server.address() as AddressInfo, this.options.tls, lan.addresses());
    if (origins.length === 0) return new Map();
    const identity = await this.identity();
    return new Map(origins.map(({ address, origin }) => [address, { ...identity, origin }]));
  }
}
