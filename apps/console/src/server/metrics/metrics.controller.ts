// `/metrics`, in Prometheus's text format.
import { Controller, Get, Header } from '@nestjs/common';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { Answers } from '../http/decorators';
import { Counts } from './counts';
import { Gauges } from './gauges';

/** Its probes can never be stopped, so a process has one set, and only once it has been scraped. */
let processRegistry: Registry | undefined;

function processMetrics(): Registry {
  if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
  return processRegistry;
}

@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly counts: Counts,
    private readonly gauges: Gauges,
  ) {}

  @Get()
  @Header('Content-Type', Registry.PROMETHEUS_CONTENT_TYPE)
  @Header('Cache-Control', 'no-store')
  @Answers("The process's metrics and the venue's, as Prometheus reads them")
  async read(): Promise<string> {
    return Registry.merge([processMetrics(), this.counts.registry, this.gauges.registry]).metrics();
  }
}
