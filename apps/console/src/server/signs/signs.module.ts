// The signs on top of the pods.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { OwnSignController, SignsController } from './signs.controller';
import { SignsService } from './signs.service';

@Module({
  imports: [MissionsModule],
  controllers: [SignsController, OwnSignController],
  providers: [SignsService],
})
export class SignsModule {}
