// Pilots' codes, which score sheets print and self check-in reads.
import { Module } from '@nestjs/common';
import { VenueModule } from '../venue/venue.module';
import { Passes } from './passes.service';

@Module({ imports: [VenueModule], providers: [Passes], exports: [Passes] })
export class PassesModule {}
