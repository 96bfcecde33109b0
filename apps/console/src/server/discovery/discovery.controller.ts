// The route by which a kiosk makes sure that an address is its own console's.
import { Controller, Get } from '@nestjs/common';
import { consoleIdentitySchema, type ConsoleIdentity } from '@podbay/formats';
import { Public } from '../access/access.guard';
import { Answers } from '../http/decorators';
import { DiscoveryService } from './discovery.service';

@Controller()
export class DiscoveryController {
  constructor(private readonly discovery: DiscoveryService) {}

  @Get('discovery')
  @Public()
  @Answers("The console's lasting id, and the venue's name", consoleIdentitySchema)
  identity(): Promise<ConsoleIdentity> {
    return this.discovery.identity();
  }
}
