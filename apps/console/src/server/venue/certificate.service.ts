// Warns the operator before the console's certificate runs out.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { timer, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { expiryWarningOf } from '../http/tls';

const ALARM = 'certificate';
const CHECK_INTERVAL_MS = 60 * 60 * 1000;

@Injectable()
export class CertificateService implements OnModuleInit, OnModuleDestroy {
  private checks: Subscription | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly alarms: Alarms,
  ) {}

  onModuleInit(): void {
    const { tls } = this.options;
    if (!tls) return;
    this.checks = timer(0, CHECK_INTERVAL_MS).subscribe(() => {
      const message = expiryWarningOf(tls, Date.now());
      if (message) this.alarms.raise(ALARM, { level: 'warning', message });
      else this.alarms.clear(ALARM);
    });
  }

  onModuleDestroy(): void {
    this.checks?.unsubscribe();
  }
}
