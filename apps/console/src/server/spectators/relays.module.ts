// The feed to relays, apart from the spectators' module so that the health page can ask after it.
import { Module } from '@nestjs/common';
import { RelaysService } from './relays.service';

@Module({ providers: [RelaysService], exports: [RelaysService] })
export class RelaysModule {}
