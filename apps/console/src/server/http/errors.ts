// Turns whatever a route throws into JSON with a message that a person can act on.
import {
  BadRequestException,
  Catch,
  HttpException,
  HttpStatus,
  type ArgumentsHost,
  type ExceptionFilter,
} from '@nestjs/common';
import { InputError, type ApiError, type PackRefusal } from '@podbay/formats';
import type { Response } from 'express';
import type { Logger } from 'pino';
import type { Alarms } from '../core/alarms';
import type { Changes } from '../core/changes';
import { FAULT_WORDS, storageFaultOf, type StorageFault } from '../storage/faults';

const MAX_FAULTS_NAMED = 5;

interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
}

/** A refusal with a list of reasons. */
export class ProblemsException extends HttpException {
  constructor(
    status: HttpStatus,
    message: string,
    readonly problems: ApiError[],
  ) {
    super(message, status);
  }
}

/** Names each field that a schema refused. */
export function refuseFields(issues: readonly Issue[]): BadRequestException {
  const faults = issues.slice(0, MAX_FAULTS_NAMED).map(({ message, path = [] }) => {
    const field = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
    return field
      ? `${field}: ${message}`
      : 'Send a JSON object, with the header Content-Type: application/json.';
  });
  return new BadRequestException(faults.join('; '));
}

@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(
    private readonly log: Logger,
    private readonly alarms: Alarms,
    private readonly changes: Changes,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const [status, body] = this.describe(error);
    if (response.headersSent) response.end();
    else response.status(status).json(body);
  }

  private describe(error: unknown): [HttpStatus, ApiError | PackRefusal] {
    if (error instanceof InputError) {
      return [HttpStatus.BAD_REQUEST, { message: error.message, ...error.place }];
    }
    if (error instanceof ProblemsException) {
      return [error.getStatus(), { message: error.message, problems: error.problems }];
    }
    if (error instanceof HttpException) return [error.getStatus(), { message: error.message }];
    const fault = storageFaultOf(error);
    if (fault) return this.describeFault(fault, error as NodeJS.ErrnoException);
    this.log.error({ err: error }, 'A request failed');
    this.changes.failures.next();
    const message = 'The console could not do that. Try again; its log has the cause.';
    return [HttpStatus.INTERNAL_SERVER_ERROR, { message }];
  }

  private describeFault(fault: StorageFault, error: NodeJS.ErrnoException): [HttpStatus, ApiError] {
    const { cause, remedy } = FAULT_WORDS[fault];
    // The database raises its own alarm, but nothing watches a file such as a tape.
    if (error.syscall) {
      const message = `A file could not be stored (${error.code}). ${cause} ${remedy}`;
      this.alarms.raise('file', { level: 'alarm', message, dismissible: true });
    }
    const status =
      fault === 'unwritable' ? HttpStatus.INSUFFICIENT_STORAGE : HttpStatus.SERVICE_UNAVAILABLE;
    return [status, { message: `${cause} ${remedy}` }];
  }
}
