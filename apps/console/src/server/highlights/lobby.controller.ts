// The route that a live cam keeps asking, to know what it could show.
import { Controller, Get } from '@nestjs/common';
import { lobbySchema, type Lobby } from '@podbay/formats';
import { Calling, StationsOnly } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Answers } from '../http/decorators';
import { LobbyService } from './lobby.service';

@Controller('station/lobby')
@StationsOnly()
export class LobbyController {
  constructor(private readonly lobby: LobbyService) {}

  @Get()
  @Answers("The other bays in flight, the day's highlights, and who flies next", lobbySchema)
  read(@Calling() { id }: Caller): Promise<Lobby> {
    return this.lobby.read(id);
  }
}
