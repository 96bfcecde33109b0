// Groups that fly in heats.
import { Module } from '@nestjs/common';

@Module({})
export class PartiesModule {}
