// Starts a console, and stops it.
import { StandardSchemaValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AccountsService } from './access/accounts.service';
import { openRestorable } from './backups/restorable';
import { ConsoleModule } from './console.module';
import { Alarms } from './core/alarms';
import { Changes } from './core/changes';
import type { ConsoleOptions } from './core/options';
import { MenderService } from './damage/mender.service';
import { openDatabase, type Database } from './database/database';
import { lockDataFolder } from './database/lock';
import { ErrorFilter, refuseFields } from './http/errors';
import { safetyHeaders } from './http/headers';
import { explainingRefusal } from './http/listen';
import { serveOpenApi } from './http/openapi';
import { servePages } from './http/pages';
import { dropStoppedDownloads } from './http/slow-readers';
import { ConsoleSockets } from './http/sockets';
import { applyLimits } from './limits/apply-limits';
import { RecoveryService } from './running/recovery.service';
import { spaceOf, spendReserveIfFull } from './storage/reserve';
import type { ConsoleUrls } from './venue/addresses';
import { VenueService } from './venue/venue.service';

export interface RunningConsole extends ConsoleUrls {
  /** The link that creates the admin, until there is one. */
  setupLink: string | null;
  /** As it was first opened. A restore opens another in its place. */
  app: NestExpressApplication;
  /** A running mission is left in its journal, for the next start to resume. */
  close(): Promise<void>;
}

/** @throws InputError when the data folder or the address cannot be used. */
export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  // On a full disk SQLite cannot so much as open the database.
  await spendReserveIfFull(options.dataDir, await spaceOf(options.dataDir));
  const unlock = await lockDataFolder(options.dataDir);
  try {
    const running = await openRestorable(options, openConsole);
    return { ...running, close: () => running.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function openConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const undo: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const database = await openDatabase(options.dataDir);
    undo.push(() => database.$disconnect());
    const app = await createApp(options, database);
    undo.push(() => app.close());
    await app.get(MenderService).mend();
    await explainingRefusal(app.listen(options.port, options.host), options);
    await app.get(RecoveryService).recover();

    const urls = app.get(VenueService).urls();
    const accounts = app.get(AccountsService);
    const setupLink = (await accounts.needsSetup())
      ? `${urls.url}/setup#${accounts.setupKey}`
      : null;
    return { ...urls, setupLink, app, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function createApp(
  options: ConsoleOptions,
  database: Database,
): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(
    ConsoleModule.with(options, database),
    {
      logger: false,
      abortOnError: false,
      bodyParser: false,
      forceCloseConnections: true,
      httpsOptions: options.tls && { cert: options.tls.cert, key: options.tls.key },
    },
  );
  app.use(safetyHeaders(options.tls !== undefined));
  app.use(dropStoppedDownloads());
  servePages(app);
  app.setGlobalPrefix('api', { exclude: ['metrics'] });
  applyLimits(app, options.log);
  app.useGlobalPipes(new StandardSchemaValidationPipe({ exceptionFactory: refuseFields }));
  app.useGlobalFilters(new ErrorFilter(options.log, app.get(Alarms), app.get(Changes)));
  app.useWebSocketAdapter(new ConsoleSockets(app));
  serveOpenApi(app);
  return app;
}
