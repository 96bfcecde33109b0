// Self check-in: guests ask from their phones, and the desk seats them.
import { Module } from '@nestjs/common';
import { SignUpDoor } from './door.service';
import { PassesModule } from './passes.module';

@Module({ imports: [PassesModule], providers: [SignUpDoor], exports: [SignUpDoor] })
export class SignUpsModule {}
