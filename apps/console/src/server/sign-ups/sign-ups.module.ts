// Self check-in: guests ask from their phones, and the desk seats them.
import { Module } from '@nestjs/common';
import { Guesses } from '../access/guesses';
import { GroupsModule } from '../groups/groups.module';
import { MissionsModule } from '../missions/missions.module';
import { PilotsModule } from '../pilots/pilots.module';
import { VenueModule } from '../venue/venue.module';
import { Allowances } from './allowances';
import { CallsignsService } from './callsigns.service';
import { DecisionsService } from './decisions.service';
import { SignUpDoor } from './door.service';
import { JoinController } from './join.controller';
import { OffersService } from './offers.service';
import { PassesModule } from './passes.module';
import { RequestsService } from './requests.service';
import { SeatsService } from './seats.service';
import { SignUpsController } from './sign-ups.controller';
import { WaitingList } from './waiting-list.service';

@Module({
  imports: [GroupsModule, MissionsModule, PassesModule, PilotsModule, VenueModule],
  controllers: [JoinController, SignUpsController],
  providers: [
    Allowances,
    CallsignsService,
    DecisionsService,
    // A count of its own, so that wrong codes lock nobody out of signing in.
    Guesses,
    OffersService,
    RequestsService,
    SeatsService,
    SignUpDoor,
    WaitingList,
  ],
  exports: [SignUpDoor, WaitingList],
})
export class SignUpsModule {}
