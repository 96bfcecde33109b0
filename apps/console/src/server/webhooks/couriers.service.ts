// Keeps a courier for each receiver that has had events, and warns the desk of one that keeps failing.
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import type { Webhook } from '../database/generated/client';
import { isStorageFault, unlessStorageFault } from '../storage/faults';
import { Courier } from './courier';
import { Outbox, type Addressed } from './outbox.service';
import { post, type Attempt } from './post';
import type { Message } from './signing';

const FAILURES_TO_WARN = 5;

@Injectable()
export class Couriers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly couriers = new Map<number, Courier<Addressed>>();
  /** By receiver: how many attempts in a row have failed. */
  private readonly failures = new Map<number, number>();
  private readonly closing = new AbortController();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly alarms: Alarms,
    private readonly outbox: Outbox,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const webhooks = await this.database.webhook
      .findMany({ select: { id: true } })
      .catch(unlessStorageFault);
    for (const { id } of webhooks ?? []) this.nudge(id);
  }

  async onModuleDestroy(): Promise<void> {
    this.closing.abort();
    await Promise.all([...this.couriers.values()].map((courier) => courier.stop()));
  }

  nudge(webhookId: number): void {
    if (this.closing.signal.aborted) return;
    const courier = this.couriers.get(webhookId);
    if (courier) courier.nudge();
    else this.couriers.set(webhookId, this.hire(webhookId));
  }

  /** Cuts off what is on its way to a receiver that has changed, and forgets how it has fared. */
  async recall(webhookId: number): Promise<void> {
    await this.couriers.get(webhookId)?.stop();
    this.couriers.delete(webhookId);
    this.failures.delete(webhookId);
    this.alarms.clear(alarmKeyOf(webhookId));
  }

  isReached(webhookId: number): boolean | null {
    const failures = this.failures.get(webhookId);
    return failures === undefined ? null : failures === 0;
  }

  async send(webhook: Webhook, message: Message, signal = this.closing.signal): Promise<Attempt> {
    const attempt = await post(webhook, message, signal);
    if (!signal.aborted && webhook.isOn) this.tally(webhook, attempt);
    return attempt;
  }

  private hire(webhookId: number): Courier<Addressed> {
    return new Courier({
      next: () => this.outbox.next(webhookId),
      send: (delivery, signal) => this.send(delivery.webhook, delivery, signal),
      record: (id, progress) => this.outbox.record(webhookId, id, progress),
      onFault: (err) => {
        // A fault of storage has raised its own alarm.
        const level = isStorageFault(err) ? 'debug' : 'error';
        this.options.log[level]({ err, webhookId }, "Could not use a webhook's outbox");
      },
    });
  }

  /** It warns once for each run of failures, so that a dismissed warning stays down. */
  private tally({ id, name }: Webhook, { result, outcome }: Attempt): void {
    const failures = result === 'delivered' ? 0 : (this.failures.get(id) ?? 0) + 1;
    this.failures.set(id, failures);
    if (failures === 0) this.alarms.clear(alarmKeyOf(id));
    if (failures !== FAILURES_TO_WARN) return;
    const message = `The webhook “${name}” keeps failing. ${outcome}. Missions are not affected. Check that its receiver is on, or have an admin look at Webhooks.`;
    this.alarms.raise(alarmKeyOf(id), { level: 'warning', message, dismissible: true });
  }
}

function alarmKeyOf(webhookId: number): string {
  return `webhook-${webhookId}`;
}
