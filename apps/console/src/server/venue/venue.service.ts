// The venue's settings, and the addresses that links to it use.
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import {
  DEFAULT_BROADCAST,
  DEFAULT_TAPE_SETTINGS,
  DEFAULT_DEBRIEF,
  type Settings,
  type Venue,
} from '@podbay/formats';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readVersion } from '../../shipped';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { linkBaseOf, urlsOf, type ConsoleUrls } from './addresses';

const THE_ROW = { id: 1 };
const DEFAULTS = {
  venueName: 'Podbay',
  venueAddress: null,
  paper: 'a4',
  ...DEFAULT_BROADCAST,
  watchOpen: true,
  ...DEFAULT_TAPE_SETTINGS,
  debriefStartSeconds: DEFAULT_DEBRIEF.startSeconds,
  debriefLengthSeconds: DEFAULT_DEBRIEF.lengthSeconds,
} as const;

@Injectable()
export class VenueService {
  readonly version = readVersion();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly http: HttpAdapterHost,
  ) {}

  urls(): ConsoleUrls {
    const server = this.http.httpAdapter.getHttpServer() as Server;
    return urlsOf(server.address() as AddressInfo, this.options.tls);
  }

  async settings(): Promise<Settings> {
    const stored = await this.database.settings.findUnique({ where: THE_ROW, omit: { id: true } });
    const timeZone = stored?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
    return { ...DEFAULTS, ...stored, timeZone };
  }

  async read(): Promise<Venue> {
    const urls = this.urls();
    const settings = await this.settings();
    const linkBase = linkBaseOf(urls, settings.venueAddress);
    return { ...settings, lanUrls: urls.lanUrls, linkBase, version: this.version };
  }

  async change(settings: Partial<Settings>): Promise<Venue> {
    const create = { ...THE_ROW, ...DEFAULTS, ...settings };
    await this.turns.change(() =>
      this.database.settings.upsert({ where: THE_ROW, create, update: settings }),
    );
    return this.read();
  }
}
