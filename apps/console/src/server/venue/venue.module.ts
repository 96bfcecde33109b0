// The console itself.
import { Module } from '@nestjs/common';
import { CertificateService } from './certificate.service';
import { VenueController } from './venue.controller';
import { VenueService } from './venue.service';

@Module({
  controllers: [VenueController],
  providers: [CertificateService, VenueService],
  exports: [VenueService],
})
export class VenueModule {}
