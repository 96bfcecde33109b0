// Answers with a file under `tapes`, or with the range of it that was asked for.
import { HttpException, HttpStatus, NotFoundException } from '@nestjs/common';
import type { Response } from 'express';
import type { Tape } from '../database/generated/client';
import { tapeFileOf, type TapeFiles } from './tape-files';
import { downloadNameOf } from './views.service';

export function sendFile(
  response: Response,
  { folder }: TapeFiles,
  name: string,
  headers?: Record<string, string>,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const options = { root: folder, cacheControl: false, headers };
    response.sendFile(name, options, (error?: Error & { status?: HttpStatus }) => {
      // A player drops its request whenever it seeks.
      if (!error?.status || response.headersSent) return resolve();
      response.type('json');
      const isGone = error.status === HttpStatus.NOT_FOUND;
      const message = isGone ? "The file is not in the console's data folder." : error.message;
      reject(new HttpException(message, error.status));
    });
  });
}

export function sendTape(response: Response, files: TapeFiles, tape: Tape): Promise<void> {
  if (!tape.format) throw new NotFoundException('That video has not been made yet.');
  return sendFile(response, files, tapeFileOf(tape.id, tape.format), {
    'content-type': `video/${tape.format}`,
    'content-disposition': `inline; filename*=UTF-8''${encodeURIComponent(downloadNameOf(tape))}`,
    'cache-control': 'private, no-cache',
  });
}
