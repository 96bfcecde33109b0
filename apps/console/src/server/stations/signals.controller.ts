// Routes that reach a station's screen at once.
import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import {
  deliverySchema,
  messageInputSchema,
  stationSchema,
  type Delivery,
  type MessageInput,
  type Station,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { SignalsService } from './signals.service';

@Controller()
export class SignalsController {
  constructor(private readonly signals: SignalsService) {}

  @Post('stations/:id/identify')
  @HttpCode(200)
  @Answers('The station, which shows its name for a few seconds', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Identified ${result.name}`)
  identify(@Id() id: number): Promise<Station> {
    return this.signals.identify(id);
  }

  @Post('stations/:id/reload')
  @HttpCode(200)
  @Answers('The station, whose page is reloading', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Reloaded ${result.name}`)
  reload(@Id() id: number): Promise<Station> {
    return this.signals.reload(id);
  }

  @Post('messages')
  @HttpCode(200)
  @Answers('The pods that show the message, and those that are offline', deliverySchema)
  // Its text is left out of the log, since it may name a customer.
  @Logged<unknown, Delivery>(({ result }) => `Sent a message to ${result.reached.join(', ')}`)
  message(@Body({ schema: messageInputSchema }) message: MessageInput): Promise<Delivery> {
    return this.signals.message(message);
  }
}
