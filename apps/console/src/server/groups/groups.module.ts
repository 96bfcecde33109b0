// Checking a group in, and flying it again.
import { Module } from '@nestjs/common';

@Module({})
export class GroupsModule {}
