// Reads which spool a route is about.
import { BadRequestException, Param } from '@nestjs/common';
import { spoolIdTextSchema, type SpoolId } from '@podbay/formats';

/** The spool that `:id` stands for in the route's path. */
export function SpoolIdParam(): ParameterDecorator {
  return Param('id', {
    transform(text: unknown): SpoolId {
      const { data, error } = spoolIdTextSchema.safeParse(String(text));
      if (error) throw new BadRequestException(`id: ${error.issues[0]?.message}`);
      return data;
    },
  });
}
