// The console itself.
import { Module } from '@nestjs/common';
import { CertificateService } from './certificate.service';
import { ContentController, StationContentController } from './content.controller';
import { VenueController } from './venue.controller';
import { VenueService } from './venue.service';

@Module({
  controllers: [VenueController, ContentController, StationContentController],
  providers: [CertificateService, VenueService],
  exports: [VenueService],
})
export class VenueModule {}
