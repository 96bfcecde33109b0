// Follows missions, stations and requests from the side, for the log and for the metrics.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { StationsModule } from '../stations/stations.module';
import { MissionWatch } from './mission-watch';
import { RequestWatch } from './request-watch';
import { StationWatch } from './station-watch';

const WATCHES = [MissionWatch, StationWatch, RequestWatch];

@Module({ imports: [MissionsModule, StationsModule], providers: WATCHES, exports: WATCHES })
export class LoggingModule {}
