// Tells a venue's lights, till or chat channel of its missions.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { RunningModule } from '../running/running.module';
import { SpoolsModule } from '../spools/spools.module';
import { Announcer } from './announcer.service';
import { Couriers } from './couriers.service';
import { Outbox } from './outbox.service';
import { WebhooksController } from './webhooks.controller';
import { WebhooksService } from './webhooks.service';

@Module({
  imports: [MissionsModule, RunningModule, SpoolsModule],
  controllers: [WebhooksController],
  providers: [WebhooksService, Outbox, Couriers, Announcer],
})
export class WebhooksModule {}
