// Routes for the venue's packs. Staff may look, and an admin may change them.
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Patch,
  Post,
  Query,
  Req,
  Res,
} from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiResponse } from '@nestjs/swagger';
import {
  MAX_PACK_BYTES,
  packReceiptSchema,
  packRefusalSchema,
  packSwitchSchema,
  packUploadQuerySchema,
  storedPackSchema,
  storedPacksSchema,
  type PackReceipt,
  type PackSwitch,
  type PackUploadQuery,
  type StoredPack,
  type StoredPacks,
} from '@podbay/formats';
import type { Request, Response } from 'express';
import { AdminOnly } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { chunksOf } from '../limits/bodies.guard';
import { PacksService } from './packs.service';

const Refuses = (status: HttpStatus, description: string): MethodDecorator =>
  ApiResponse({ status, description, standardSchema: packRefusalSchema });
const MayBreak = (): MethodDecorator =>
  Refuses(HttpStatus.CONFLICT, 'It would break another pack, or something that is booked');

@Controller('packs')
export class PacksController {
  constructor(private readonly packs: PacksService) {}

  @Get()
  @Answers('Every pack, from the lowest, with what it adds and overrides', storedPacksSchema)
  list(): StoredPacks {
    const items = this.packs.list();
    return { items, total: items.length };
  }

  @Get(':id/zip')
  @Answers('Its zip, as it was uploaded')
  async download(@Id() id: number, @Res() response: Response): Promise<void> {
    const { path, name } = await this.packs.zipOf(id);
    const headers = { 'cache-control': 'no-store', 'content-type': 'application/zip' };
    // The default data folder is under `.local`.
    response.download(path, name, { dotfiles: 'allow', headers });
  }

  @Post()
  @AdminOnly()
  @HttpCode(HttpStatus.OK)
  @ApiConsumes('application/zip')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Answers('Checks a pack and stores it, in the place of one of its name', packReceiptSchema)
  @Refuses(HttpStatus.BAD_REQUEST, 'It is faulty')
  @MayBreak()
  @Logged<unknown, PackReceipt>(({ result: { outcome, pack } }) => {
    const lines = {
      added: `Added the pack ${pack.title}`,
      replaced: `Replaced the pack ${pack.title} with another version`,
      known: `Uploaded the pack ${pack.title} again`,
    };
    return lines[outcome];
  })
  async upload(
    @Req() request: Request,
    @Query({ schema: packUploadQuerySchema }) { file }: PackUploadQuery,
  ): Promise<PackReceipt> {
    try {
      return await this.packs.upload(chunksOf(request, MAX_PACK_BYTES), file);
    } finally {
      // A browser hears no refusal until all that it is sending has been read.
      request.resume();
    }
  }

  @Patch(':id')
  @AdminOnly()
  @Answers('Switches it off or on', storedPackSchema)
  @MayBreak()
  @Logged<PackSwitch, StoredPack>(
    ({ result: { title, isOn } }) => `Switched the pack ${title} ${isOn ? 'on' : 'off'}`,
  )
  setOn(
    @Id() id: number,
    @Body({ schema: packSwitchSchema }) { isOn }: PackSwitch,
  ): Promise<StoredPack> {
    return this.packs.setOn(id, isOn);
  }

  @Delete(':id')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @Answers('Removes it. Spools keep what they were flown with')
  @MayBreak()
  @Logged<unknown, string>(({ result: title }) => `Removed the pack ${title}`)
  remove(@Id() id: number): Promise<string> {
    return this.packs.remove(id);
  }
}
