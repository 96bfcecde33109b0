// Reads a mission from any of the three forms that it can be posted in.
import type { PipeTransform } from '@nestjs/common';
import {
  decodeText,
  missionFromEditorSchema,
  missionFromTextSchema,
  writeEgg,
} from '@podbay/formats';
import type { z } from 'zod';
import { refuseFields } from '../http/errors';

/** An egg's text, and where and when to fly it. */
export type Booking = z.output<typeof missionFromTextSchema> & {
  /** The console wrote the egg, so its first-timers have yet to be given their level. */
  isFromForm?: boolean;
};

export class BookingPipe implements PipeTransform<unknown, Booking> {
  transform(body: unknown): Booking {
    if (body instanceof Uint8Array) {
      const booking = check(missionFromTextSchema, { egg: '' });
      return { ...booking, egg: decodeText(body, booking.file) };
    }
    if (body instanceof Object && 'egg' in body) return check(missionFromTextSchema, body);
    const form = check(missionFromEditorSchema, body);
    return { ...check(missionFromTextSchema, { ...form, egg: writeEgg(form) }), isFromForm: true };
  }
}

function check<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw refuseFields(result.error.issues);
  return result.data;
}
