// The routes that feed the lobby board, which is not paired, and those that set it up.
import {
  BadRequestException,
  Body,
  Controller,
  Delete,
  Get,
  Put,
  StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import {
  boardQueueSchema,
  boardSchema,
  boardSettingsSchema,
  boardSwitchesSchema,
  LOGO_TYPES,
  type Board,
  type BoardQueue,
  type BoardSettings,
  type BoardSwitches,
} from '@podbay/formats';
import { Public } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { BoardSettingsService } from './board-settings.service';
import { BoardService } from './board.service';

@Controller('board')
export class BoardController {
  constructor(
    private readonly board: BoardService,
    private readonly settings: BoardSettingsService,
  ) {}

  @Get()
  @Public()
  @Answers('All that the lobby board shows, with scores delayed as the live cam is', boardSchema)
  read(): Promise<Board> {
    return this.board.read();
  }

  @Get('queue')
  @Public()
  @Answers("Who flies next, for a live cam's side panel", boardQueueSchema)
  readQueue(): Promise<BoardQueue> {
    return this.board.readQueue();
  }

  @Get('settings')
  @Answers("The logo, and the side panel's switch", boardSettingsSchema)
  readSettings(): Promise<BoardSettings> {
    return this.settings.read();
  }

  @Put('settings')
  @Logged<BoardSwitches>(
    ({ body }) => `Switched the live cam's side panel ${body.hasSidePanel ? 'on' : 'off'}`,
  )
  @Answers('The settings, as changed', boardSettingsSchema)
  change(@Body({ schema: boardSwitchesSchema }) switches: BoardSwitches): Promise<BoardSettings> {
    return this.settings.change(switches);
  }

  @Get('logo')
  @Public()
  @Answers("The venue's logo, as it was given")
  async readLogo(): Promise<StreamableFile> {
    const { logo, bytes } = await this.settings.requireLogo();
    return new StreamableFile(bytes, { type: logo.type });
  }

  @Put('logo')
  @ApiConsumes(...LOGO_TYPES)
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Logged(() => 'Uploaded a logo for the lobby board')
  @Answers('The settings, with the new logo', boardSettingsSchema)
  setLogo(@Body() body: unknown): Promise<BoardSettings> {
    if (!Buffer.isBuffer(body)) {
      throw new BadRequestException('Send the file as the body, under any content type but JSON.');
    }
    return this.settings.setLogo(body);
  }

  @Delete('logo')
  @Logged(() => "Removed the lobby board's logo")
  @Answers('The settings, with no logo', boardSettingsSchema)
  removeLogo(): Promise<BoardSettings> {
    return this.settings.removeLogo();
  }
}
