// Reads a request's body. It is a guard, so that nothing is kept until the caller has been let in.
import {
  BadRequestException,
  PayloadTooLargeException,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import {
  decodeText,
  formatLimit,
  MAX_LOGO_BYTES,
  MAX_NOTATION_BYTES,
  MAX_ROSTER_BYTES,
  MAX_SPOOL_BYTES,
} from '@podbay/formats';
import type { Request } from 'express';
import { isPublic } from '../access/access.guard';

export const MAX_BODY_BYTES = 1024 * 1024;
/** Anybody may send these, and they are only names and passwords. */
export const MAX_OPEN_BODY_BYTES = 16 * 1024;
export const MAX_JSON_DEPTH = 16;
/** In any one array or object. */
export const MAX_JSON_ITEMS = 10_000;

/** The routes that take a file whole. Tapes, packs and backups are streamed by their own routes. */
const FILE_LIMITS = Object.entries({
  '/api/missions': MAX_NOTATION_BYTES,
  '/api/cameras': MAX_NOTATION_BYTES,
  '/api/board/logo': MAX_LOGO_BYTES,
  '/api/roster/import': MAX_ROSTER_BYTES,
  '/api/spools': MAX_SPOOL_BYTES,
});

export class BodiesGuard implements CanActivate {
  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    if (request.is('json')) {
      const limit = isPublic(context.getHandler()) ? MAX_OPEN_BODY_BYTES : MAX_BODY_BYTES;
      request.body = parseJson(await receive(request, limit));
      return true;
    }
    // A file comes under whatever type its sender gives it.
    const [, limit] = FILE_LIMITS.find(([path]) => request.path.startsWith(path)) ?? [];
    if (limit !== undefined && request.method !== 'GET') {
      const bytes = await receive(request, limit);
      if (bytes.length > 0 || request.get('content-type')) request.body = bytes;
    }
    return true;
  }
}

async function receive(request: Request, limitBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(request, limitBytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** @throws 413 for a body over the limit, and 400 for one that is cut short. */
export async function* chunksOf(request: Request, limitBytes: number): AsyncGenerator<Buffer> {
  const refuseOver = (bytes: number): void => {
    if (bytes <= limitBytes) return;
    const limit = formatLimit(limitBytes);
    throw new PayloadTooLargeException(`The body is too large: the limit is ${limit}.`);
  };
  let bytes = 0;
  try {
    refuseOver(Number(request.get('content-length') ?? 0));
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      refuseOver((bytes += (chunk as Buffer).length));
      yield chunk as Buffer;
    }
  } catch (error) {
    // The rest is dropped as it comes, so that its sender is still there to hear why.
    request.resume();
    throw error instanceof PayloadTooLargeException
      ? error
      : new BadRequestException('The body was cut short.');
  }
}

function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return {};
  const text = decodeText(bytes, 'the body');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new BadRequestException(`The body is not valid JSON: ${(error as Error).message}`);
  }
  refuseSprawl(value, 1);
  return value;
}

function refuseSprawl(value: unknown, depth: number): void {
  if (!(value instanceof Object)) return;
  if (depth > MAX_JSON_DEPTH) {
    throw new BadRequestException(`The body is nested too deep: the limit is ${MAX_JSON_DEPTH}.`);
  }
  const items = Object.values(value);
  if (items.length > MAX_JSON_ITEMS) {
    throw new BadRequestException(`A list is too long: the limit is ${MAX_JSON_ITEMS} items.`);
  }
  for (const item of items) refuseSprawl(item, depth + 1);
}
