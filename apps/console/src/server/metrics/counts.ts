// The metrics that count what has happened since the start. Every label is from a fixed list.
import { Injectable } from '@nestjs/common';
import { Counter, Histogram, Registry } from 'prom-client';
import type { Observable } from 'rxjs';
import { MISSION_EVENTS, MissionWatch } from '../logging/mission-watch';
import { RequestWatch } from '../logging/request-watch';
import { STATION_EVENTS, StationWatch } from '../logging/station-watch';

const REQUEST_BUCKETS_SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 5];

@Injectable()
export class Counts {
  readonly registry = new Registry();

  constructor(missions: MissionWatch, stations: StationWatch, requests: RequestWatch) {
    this.countEvents('mission', MISSION_EVENTS, missions.events);
    this.countEvents('station', STATION_EVENTS, stations.events);
    this.countRequests(requests);
  }

  private countEvents(subject: string, kinds: readonly string[], events: Observable<string>): void {
    const counter = new Counter({
      name: `podbay_${subject}_events_total`,
      help: `What has happened to ${subject}s.`,
      labelNames: ['event'],
      registers: [this.registry],
    });
    // A series that appears only with its first event would hide that event from `increase`.
    for (const event of kinds) counter.inc({ event }, 0);
    events.subscribe((event) => counter.inc({ event }));
  }

  private countRequests({ answered }: RequestWatch): void {
    const total = new Counter({
      name: 'podbay_http_requests_total',
      help: 'Requests that have been answered.',
      labelNames: ['route', 'status'],
      registers: [this.registry],
    });
    const durations = new Histogram({
      name: 'podbay_http_request_duration_seconds',
      help: 'From a request to the end of its answer.',
      buckets: REQUEST_BUCKETS_SECONDS,
      registers: [this.registry],
    });
    answered.subscribe(({ route, status, seconds }) => {
      total.inc({ route, status });
      durations.observe(seconds);
    });
  }
}
