// What every feature may ask for.
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { AssetStore } from '../content/asset-store';
import { Database } from '../database/database';
import { Alarms } from './alarms';
import { Changes } from './changes';
import { Library } from './library';
import { ConsoleOptions } from './options';
import { Turns } from './turns';

@Global()
@Module({
  providers: [Alarms, Changes, Turns, Library, AssetStore],
  exports: [Alarms, Changes, Turns, Library, AssetStore],
})
export class CoreModule {
  static with(options: ConsoleOptions, database: Database): DynamicModule {
    return {
      module: CoreModule,
      providers: [
        { provide: ConsoleOptions, useValue: options },
        { provide: Database, useValue: database },
      ],
      exports: [ConsoleOptions, Database],
    };
  }
}
