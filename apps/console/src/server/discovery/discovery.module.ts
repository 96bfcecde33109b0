// How kiosks find the console.
import { Module } from '@nestjs/common';
import { VenueModule } from '../venue/venue.module';
import { DiscoveryController } from './discovery.controller';
import { DiscoveryService } from './discovery.service';

@Module({
  imports: [VenueModule],
  controllers: [DiscoveryController],
  providers: [DiscoveryService],
})
export class DiscoveryModule {}
