// The settings page's own route.
import type { PasswordChange } from '@podbay/formats';
import { call, type Done } from '../api/calls';

export function changePassword(change: PasswordChange): Done {
  return call('PUT', '/session/password', change);
}
