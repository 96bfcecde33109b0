// The day's plan: what flies when.
import { Module } from '@nestjs/common';

@Module({})
export class TimelineModule {}
