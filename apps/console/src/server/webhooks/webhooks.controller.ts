// An admin's routes for webhooks. The log has each by its name, since a URL may hold a secret.
import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  webhookChangeSchema,
  webhookDeliverySchema,
  webhookInputSchema,
  webhookSchema,
  webhookWithSecretSchema,
  type List,
  type PageQuery,
  type Webhook,
  type WebhookChange,
  type WebhookDelivery,
  type WebhookInput,
  type WebhookWithSecret,
} from '@podbay/formats';
import { AdminOnly } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { WebhooksService } from './webhooks.service';

@Controller('webhooks')
@AdminOnly()
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Get()
  @Answers('The webhooks, oldest first', listOf(webhookSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<Webhook>> {
    return pageOf(await this.webhooks.list(), page);
  }

  @Post()
  @Logged<unknown, Webhook>(({ result }) => `Added the webhook ${result.name}`)
  @Answers('The webhook, with its secret, which cannot be read again', webhookWithSecretSchema)
  add(@Body({ schema: webhookInputSchema }) input: WebhookInput): Promise<WebhookWithSecret> {
    return this.webhooks.add(input);
  }

  @Patch(':id')
  @Logged<WebhookChange, Webhook>(({ body: { isOn }, result }) => {
    const deed = isOn === undefined ? 'Changed' : `Switched ${isOn ? 'on' : 'off'}`;
    return `${deed} the webhook ${result.name}`;
  })
  @Answers('The webhook as it now is', webhookSchema)
  change(
    @Id() id: number,
    @Body({ schema: webhookChangeSchema }) change: WebhookChange,
  ): Promise<Webhook> {
    return this.webhooks.change(id, change);
  }

  @Delete(':id')
  @Logged<unknown, Webhook>(({ result }) => `Deleted the webhook ${result.name}`)
  @Answers('The webhook that was deleted', webhookSchema)
  remove(@Id() id: number): Promise<Webhook> {
    return this.webhooks.remove(id);
  }

  @Post(':id/secret')
  @Logged<unknown, Webhook>(({ result }) => `Replaced the secret of the webhook ${result.name}`)
  @Answers('The webhook, with its new secret, which cannot be read again', webhookWithSecretSchema)
  replaceSecret(@Id() id: number): Promise<WebhookWithSecret> {
    return this.webhooks.replaceSecret(id);
  }

  @Post(':id/test')
  @Logged(({ params }) => `Sent a test to webhook ${params.id}`)
  @Answers('What came of sending it a test', webhookDeliverySchema)
  test(@Id() id: number): Promise<WebhookDelivery> {
    return this.webhooks.test(id);
  }

  @Get(':id/deliveries')
  @Answers('Its latest deliveries, newest first', listOf(webhookDeliverySchema))
  deliveries(
    @Id() id: number,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<List<WebhookDelivery>> {
    return this.webhooks.deliveries(id, page);
  }
}
