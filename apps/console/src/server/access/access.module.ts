// Who may do what.
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard';
import { AccountsService } from './accounts.service';
import { CallersService } from './callers.service';
import { SessionController } from './session.controller';

@Module({
  controllers: [SessionController],
  providers: [AccountsService, CallersService, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [CallersService],
})
export class AccessModule {}
