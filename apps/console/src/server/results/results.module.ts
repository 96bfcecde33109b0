// Correcting and voiding results.
import { Module } from '@nestjs/common';

@Module({})
export class ResultsModule {}
