// Score sheets, and the links to replays.
import { Module } from '@nestjs/common';

@Module({})
export class SheetsModule {}
