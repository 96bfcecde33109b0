// Mission settings that are kept by name.
import { Module } from '@nestjs/common';

@Module({})
export class PresetsModule {}
