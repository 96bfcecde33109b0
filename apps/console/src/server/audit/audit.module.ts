// What surrounds every change by staff: it acts once, and goes in the log of who did what.
import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { IdempotencyInterceptor } from '../http/idempotency.interceptor';
import { Receipts } from '../http/receipts';
import { VenueModule } from '../venue/venue.module';
import { AuditInterceptor } from './audit.interceptor';
import { LogController } from './log.controller';
import { LogService } from './log.service';

@Module({
  imports: [VenueModule],
  controllers: [LogController],
  providers: [
    LogService,
    Receipts,
    // In this order, so that a repeated request is answered before it can be logged again.
    { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
    { provide: APP_INTERCEPTOR, useClass: AuditInterceptor },
  ],
  exports: [LogService],
})
export class AuditModule {}
