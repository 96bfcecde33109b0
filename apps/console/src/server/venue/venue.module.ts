// The console itself.
import { Module } from '@nestjs/common';
import { VenueController } from './venue.controller';
import { VenueService } from './venue.service';

@Module({ controllers: [VenueController], providers: [VenueService], exports: [VenueService] })
export class VenueModule {}
