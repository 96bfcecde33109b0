// The log of who did what.
import { Module } from '@nestjs/common';

@Module({})
export class AuditModule {}
