// A pilot's row, with the keys that it is found by.
import { callsignKey, foldText, type PilotDetails, type PilotInput } from '@podbay/formats';

/** Selects what a roster file says of a pilot, in the order of its columns. */
export const DETAILS = {
  callsign: true,
  name: true,
  email: true,
  experience: true,
  vehicle: true,
} as const;
export const ROSTER_COLUMNS = Object.keys(DETAILS) as (keyof PilotDetails)[];

interface SearchKeys {
  sortKey: string;
  searchKey: string;
}

export interface GuestRow extends SearchKeys {
  callsign: string;
  callsignKey: null;
  guest: true;
}

export interface RosterRow extends PilotDetails, SearchKeys {
  callsignKey: string;
  guest: false;
}

export function guestRow(callsign: string): GuestRow {
  return { callsign, callsignKey: null, guest: true, ...searchKeys(callsign) };
}

export function rosterRow({ callsign, name, email, experience, vehicle }: PilotInput): RosterRow {
  return {
    callsign,
    callsignKey: callsignKey(callsign),
    guest: false,
    name: name || null,
    email: email || null,
    experience: experience ?? null,
    vehicle: vehicle || null,
    ...searchKeys(callsign, name, email),
  };
}

/** Every word has a space on each side, so that a search can tell where one starts and ends. */
function searchKeys(callsign: string, name?: string | null, email?: string | null): SearchKeys {
  const sortKey = foldText(callsign);
  return { sortKey, searchKey: ` ${sortKey} ${foldText(`${name ?? ''} ${email ?? ''}`)} ` };
}
