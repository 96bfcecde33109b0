// Turns down a command that makes no sense as things stand.
import { ConflictException } from '@nestjs/common';

export function refuse(reason: string): never {
  throw new ConflictException(reason);
}
