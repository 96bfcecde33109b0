// Logs each request by its route, never its address: that can hold a replay's key or a pilot's name.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Request, Response } from 'express';
import type { Server } from 'node:http';
import { Subject } from 'rxjs';
import type { Caller } from '../access/callers.service';
import { ConsoleOptions } from '../core/options';

export interface Answered {
  /** Such as `POST /api/missions/:id/load`. Pages, assets and unknown paths are all `other`. */
  route: string;
  status: number;
  seconds: number;
}

/** What a route's `:id` is the id of. */
const ID_FIELDS = { '/api/missions/:id': 'missionId', '/api/stations/:id': 'stationId' };

type Routed = Omit<Request, 'route'> & { route?: { path: string }; caller?: Caller | null };

@Injectable()
export class RequestWatch implements OnModuleInit {
  readonly answered = new Subject<Answered>();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly http: HttpAdapterHost,
  ) {}

  /** On the server itself, so that it sees what is refused before any route as well. */
  onModuleInit(): void {
    const server: Server = this.http.httpAdapter.getHttpServer();
    server.prependListener('request', (request: Routed, response: Response) => {
      const startMs = performance.now();
      response.once('finish', () => this.tell(request, response, performance.now() - startMs));
    });
  }

  private tell(request: Routed, { statusCode: status }: Response, durationMs: number): void {
    const { method, caller } = request;
    const route = request.route ? `${method} ${request.route.path}` : 'other';
    this.answered.next({ route, status, seconds: durationMs / 1000 });

    // Reads, stations and strangers would drown what the staff did.
    const isDeed = caller && caller.kind !== 'station' && !['GET', 'HEAD'].includes(method);
    this.options.log[isDeed || status >= 500 ? 'info' : 'debug'](
      {
        event: 'request',
        ...(caller && { [`${caller.kind}Id`]: caller.id }),
        ...subjectOf(request),
        route,
        status,
        durationMs: Math.round(durationMs),
      },
      `${route} answered ${status}`,
    );
  }
}

function subjectOf({ route, params }: Routed): Record<string, number> {
  const [, field] = Object.entries(ID_FIELDS).find(([path]) => route?.path.startsWith(path)) ?? [];
  return field ? { [field]: Number(params?.id) } : {};
}
