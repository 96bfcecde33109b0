// Follows each change that staff make with a line in the log, and word to every open console.
import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { concatMap, type Observable } from 'rxjs';
import { changerOf } from '../access/access.guard';
import { ConsoleOptions } from '../core/options';
import { LogService } from './log.service';
import { nameInLog, WORDING, type Wording } from './logged';

@Injectable()
export class AuditInterceptor implements NestInterceptor {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly reflector: Reflector,
    private readonly log: LogService,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const caller = changerOf(context);
    if (!caller) return next.handle();
    return next.handle().pipe(
      concatMap(async (result: unknown) => {
        const what = this.word(context, result);
        if (what !== null) await this.log.write(nameInLog(caller), what);
        return result;
      }),
    );
  }

  /** The change has been made, so a wording that is missing or throws gives way to the route. */
  private word(context: ExecutionContext, result: unknown): string | null {
    const request = context.switchToHttp().getRequest<Request<Record<string, string>>>();
    const route = `${request.method} ${request.path}`;
    const wording = this.reflector.get<Wording | undefined>(WORDING, context.getHandler());
    try {
      return wording ? wording({ params: request.params, body: request.body, result }) : route;
    } catch (err) {
      this.options.log.error({ err }, `Could not word ${route} for the log`);
      return route;
    }
  }
}
