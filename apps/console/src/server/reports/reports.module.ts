// The owner's report.
import { Module } from '@nestjs/common';

@Module({})
export class ReportsModule {}
