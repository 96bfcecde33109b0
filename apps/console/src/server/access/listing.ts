// What may be shown of an account or a token, which is never its hash.
import type { StaffMember } from '@podbay/formats';
import type { Token, User } from '../database/generated/client';

export function listingOf({ id, name, role, createdAt }: User | Token): StaffMember {
  return { id, name, role, createdAt: createdAt.toISOString() };
}
