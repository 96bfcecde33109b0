// The receivers, as an admin manages them.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import {
  MAX_WEBHOOKS,
  webhookEventsSchema,
  type List,
  type PageQuery,
  type Webhook,
  type WebhookChange,
  type WebhookDelivery,
  type WebhookInput,
  type WebhookWithSecret,
} from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Webhook as StoredWebhook } from '../database/generated/client';
import { Couriers } from './couriers.service';
import { testLetter } from './events';
import { Outbox } from './outbox.service';
import { newSigningSecret } from './signing';

@Injectable()
export class WebhooksService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly outbox: Outbox,
    private readonly couriers: Couriers,
  ) {}

  async list(): Promise<Webhook[]> {
    const rows = await this.database.webhook.findMany({ orderBy: { id: 'asc' } });
    return Promise.all(rows.map((row) => this.viewOf(row)));
  }

  add(input: WebhookInput): Promise<WebhookWithSecret> {
    return this.turns.take(async () => {
      if ((await this.database.webhook.count()) >= MAX_WEBHOOKS) {
        throw new ConflictException(`A venue has at most ${MAX_WEBHOOKS} webhooks. Delete one.`);
      }
      const secret = newSigningSecret();
      const row = await this.database.webhook.create({ data: { ...input, secret } });
      return { ...(await this.viewOf(row)), secret };
    });
  }

  /** What waits goes to the new URL, unless it is no longer wanted. */
  change(id: number, change: WebhookChange): Promise<Webhook> {
    return this.turns.take(async () => {
      const before = await this.find(id);
      const row = await this.database.webhook.update({ where: { id }, data: change });
      if (row.url !== before.url || !row.isOn) await this.couriers.recall(id);
      try {
        if (!row.isOn) await this.outbox.giveUp(id, 'The webhook was switched off');
        const unwanted = change.events && { type: { notIn: change.events } };
        if (unwanted) await this.outbox.giveUp(id, 'It was no longer wanted', unwanted);
      } finally {
        this.couriers.nudge(id);
      }
      return this.viewOf(row);
    });
  }

  replaceSecret(id: number): Promise<WebhookWithSecret> {
    return this.turns.take(async () => {
      await this.find(id);
      const secret = newSigningSecret();
      const row = await this.database.webhook.update({ where: { id }, data: { secret } });
      return { ...(await this.viewOf(row)), secret };
    });
  }

  remove(id: number): Promise<Webhook> {
    return this.turns.take(async () => {
      const view = await this.viewOf(await this.find(id));
      await this.database.webhook.delete({ where: { id } });
      await this.couriers.recall(id);
      return view;
    });
  }

  /** It goes once, past whatever waits, and holds no turn while its receiver takes its time. */
  async test(id: number): Promise<WebhookDelivery> {
    const letter = testLetter(new Date());
    const { result, outcome } = await this.couriers.send(await this.find(id), letter);
    await this.find(id);
    if (result === 'delivered') this.couriers.nudge(id);
    const state = result === 'delivered' ? result : 'failed';
    const progress = { attempts: 1, refusals: 0, state, outcome, body: '' } as const;
    return this.outbox.addSent(id, { ...letter, ...progress });
  }

  async deliveries(id: number, page: PageQuery): Promise<List<WebhookDelivery>> {
    await this.find(id);
    return this.outbox.list(id, page);
  }

  private async find(id: number): Promise<StoredWebhook> {
    const row = await this.database.webhook.findUnique({ where: { id } });
    if (!row) throw new NotFoundException(`There is no webhook ${id}.`);
    return row;
  }

  private async viewOf(row: StoredWebhook): Promise<Webhook> {
    const { id, name, url, isOn } = row;
    return {
      id,
      name,
      url,
      events: webhookEventsSchema.safeParse(row.events).data ?? [],
      isOn,
      createdAt: row.createdAt.toISOString(),
      waiting: await this.outbox.countWaiting(id),
      isReached: this.couriers.isReached(id),
    };
  }
}
