// Turns down a command that makes no sense as things stand.
import { BadRequestException, ConflictException } from '@nestjs/common';

export function refuse(reason: string): never {
  throw new ConflictException(reason);
}

/** Gives the choice that was asked for, in any case, or refuses with those that there are. */
export function choose(field: string, asked: string, choices: string[]): string {
  const choice = choices.find((name) => name === asked.toLowerCase());
  if (choice) return choice;
  throw new BadRequestException(
    `${field}: there is no "${asked}"; there are: ${choices.join(', ')}`,
  );
}
