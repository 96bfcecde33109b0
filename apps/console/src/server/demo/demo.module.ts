// `serve --demo`.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { StationsModule } from '../stations/stations.module';
import { DemoService } from './demo.service';

@Module({ imports: [MissionsModule, StationsModule], providers: [DemoService] })
export class DemoModule {}
