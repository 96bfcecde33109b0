// Refuses the roster, the history and the report while the database is corrupt. Its standby would
// answer with the few rows that it has, and the rest would seem to have been deleted.
import {
  Injectable,
  ServiceUnavailableException,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import { tap, type Observable } from 'rxjs';
import { Database } from '../database/database';
import { FAULT_WORDS } from '../storage/faults';

const NEEDS_EVERY_ROW = /^\/api\/(pilots|roster|report|timeline|missions\/?$)/i;

@Injectable()
export class WholeRecordsInterceptor implements NestInterceptor {
  constructor(private readonly database: Database) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { path } = context.switchToHttp().getRequest<Request>();
    if (!NEEDS_EVERY_ROW.test(path)) return next.handle();
    this.refuseIfCorrupt();
    // This request may be the one that finds the corruption.
    return next.handle().pipe(tap(() => this.refuseIfCorrupt()));
  }

  private refuseIfCorrupt(): void {
    if (this.database.guard.fault.value !== 'corrupt') return;
    const { cause, remedy } = FAULT_WORDS.corrupt;
    throw new ServiceUnavailableException(`${cause} ${remedy}`);
  }
}
