// The venue's trackside cameras, and directing its camera ships.
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { MissionsModule } from '../missions/missions.module';
import { StationsModule } from '../stations/stations.module';
import { CamerasController, StationCamerasController } from './cameras.controller';
import { CamerasService } from './cameras.service';
import { DirectingController } from './directing.controller';
import { DirectingService } from './directing.service';

@Module({
  imports: [AuditModule, MissionsModule, StationsModule],
  controllers: [CamerasController, StationCamerasController, DirectingController],
  providers: [CamerasService, DirectingService],
  exports: [CamerasService],
})
export class CamerasModule {}
