// Who may do what.
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditModule } from '../audit/audit.module';
import { AccessGuard } from './access.guard';
import { AccountsService } from './accounts.service';
import { CallersService } from './callers.service';
import { Guesses } from './guesses';
import { PairingGateway } from './pairing.gateway';
import { RevocationsGateway } from './revocations.gateway';
import { SessionController } from './session.controller';
import { StaffController } from './staff.controller';
import { StaffService } from './staff.service';
import { TokensController } from './tokens.controller';
import { TokensService } from './tokens.service';
import { UnsavedSessions } from './unsaved-sessions';

@Module({
  imports: [AuditModule],
  controllers: [SessionController, StaffController, TokensController],
  providers: [
    AccountsService,
    CallersService,
    Guesses,
    UnsavedSessions,
    PairingGateway,
    RevocationsGateway,
    StaffService,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [CallersService],
})
export class AccessModule {}
