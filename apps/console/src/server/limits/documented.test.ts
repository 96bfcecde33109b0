// The table of limits in the docs says what the code does.
import * as formats from '@podbay/formats';
import { MAX_JOINS, MAX_PACKETS } from '@podbay/sim';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MAX_GUESSES_PER_MINUTE } from '../access/guesses';
import { MAX_DIALS_PER_MINUTE } from '../access/pairing.gateway';
import { MAX_UNPACKED_RATIO } from '../backups/unpack';
import { MAX_CHECK_HEAP_MB, MAX_CHECK_MINUTES } from '../content/check-apart';
import { MAX_TEXT_BYTES } from '../content/packs.service';
import { MAX_QUEUED_BYTES, MAX_QUEUED_PACKETS } from '../http/slow-readers';
import * as allowances from '../sign-ups/allowances';
import { MAX_PAIRINGS, MAX_PAIRINGS_PER_ADDRESS } from '../stations/screens.service';
import { MAX_WAITING } from '../webhooks/outbox.service';
import { ANSWER_TIMEOUT_SECONDS, MAX_ANSWER_BYTES } from '../webhooks/post';
import * as bodies from './bodies.guard';
import * as connections from './connections';
import { MAX_MESSAGE_BYTES, MAX_MESSAGES } from './messages';
import { MAX_OPEN_CALLS, MAX_REPLAY_DOWNLOADS, RATE_SECONDS } from './open-routes.guard';

const size = formats.formatLimit;

/** Each row's figures, in its order. */
const FIGURES = {
  'A JSON body': [size(bodies.MAX_BODY_BYTES), size(bodies.MAX_OPEN_BODY_BYTES)],
  'Its shape': [bodies.MAX_JSON_DEPTH, bodies.MAX_JSON_ITEMS],
  'An egg or a content file': [
    size(formats.MAX_NOTATION_BYTES),
    formats.MAX_PAGES,
    formats.MAX_LINE_CHARACTERS,
  ],
  'A mission': [
    formats.MAX_PILOTS,
    formats.MAX_HOSTS,
    formats.MAX_LENGTH_SECONDS / 3600,
    formats.MAX_UNKNOWN_KEYS,
  ],
  'A callsign': [formats.MAX_CALLSIGN_CHARACTERS],
  "A venue's `.cam`": [size(formats.MAX_CAM_BYTES)],
  'A pack': [
    size(formats.MAX_PACK_BYTES),
    formats.MAX_PACK_FILES,
    size(formats.MAX_ASSET_BYTES),
    size(formats.MAX_PACK_TEXT_BYTES),
  ],
  'Checking a pack on the console': [MAX_CHECK_MINUTES, `${MAX_CHECK_HEAP_MB} MB`],
  "A venue's packs": [formats.MAX_STORED_PACKS, size(MAX_TEXT_BYTES)],
  'A roster': [
    size(formats.MAX_ROSTER_BYTES),
    formats.MAX_ROSTER_LINES,
    formats.MAX_ROW_CHARACTERS,
  ],
  'A spool': [size(formats.MAX_SPOOL_BYTES), formats.MAX_SPOOL_HOURS],
  'A spool, unpacked': [
    size(formats.MAX_CONTENT_BYTES),
    size(formats.MAX_BLOCK_BYTES),
    formats.MAX_INFLATION,
  ],
  'A tape': [`${formats.MAX_TAPE_BYTES / 1e6} MB`],
  'A backup, unpacked': [MAX_UNPACKED_RATIO],
  "The board's logo": [size(formats.MAX_LOGO_BYTES), formats.MAX_LOGO_PIXELS],
  "The board's notices": [
    formats.MAX_NOTICES,
    formats.MAX_NOTICE_HEADING_CHARACTERS,
    formats.MAX_NOTICE_TEXT_CHARACTERS,
  ],
  Webhooks: [formats.MAX_WEBHOOKS, MAX_WAITING],
  "A webhook's answer": [ANSWER_TIMEOUT_SECONDS, size(MAX_ANSWER_BYTES)],
  'A page of a list': [formats.MAX_PAGE_SIZE],
  'Calls with no sign-in': [MAX_OPEN_CALLS, RATE_SECONDS, MAX_REPLAY_DOWNLOADS],
  "Wrong passwords, or pilots' codes": [MAX_GUESSES_PER_MINUTE],
  'Self check-in, from an address': [
    allowances.MAX_SIGN_UPS,
    allowances.SIGN_UP_WINDOW_MINUTES,
    allowances.MAX_JOIN_CALLS_PER_MINUTE,
  ],
  'Guests who wait to be confirmed': [formats.MAX_WAITING_SIGN_UPS, formats.SIGN_UP_LAPSE_MINUTES],
  'Unpaired screens': [MAX_DIALS_PER_MINUTE, MAX_PAIRINGS_PER_ADDRESS, MAX_PAIRINGS],
  Spectators: [formats.MAX_SPECTATORS],
  Connections: [connections.MAX_CONNECTIONS_PER_ADDRESS, connections.MAX_CONNECTIONS],
  'A slow request': [connections.REQUEST_SECONDS, connections.UPLOAD_HOURS],
  "A socket's message": [size(MAX_MESSAGE_BYTES)],
  "A socket's rate, with each kB as a message": [MAX_MESSAGES.eachSecond, MAX_MESSAGES.atOnce],
  "A seat's packets, with each 50 bytes as a packet": [MAX_PACKETS.eachSecond, MAX_PACKETS.atOnce],
  "A host's joins": [MAX_JOINS.eachSecond, MAX_JOINS.atOnce],
  "A slow reader's queue": [MAX_QUEUED_PACKETS, size(MAX_QUEUED_BYTES)],
};

it('has every limit, with its figures', () => {
  const page = new URL('../../../../../docs/reliability/limits.md', import.meta.url);
  const [table] = /^(\|.*\n)+/m.exec(readFileSync(page, 'utf8')) ?? [''];
  const documented = table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.split('|').map((cell) => cell.trim()))
    .map(([, what, limit]) => [what, limit.replaceAll(',', '').match(/\d+( [kM]B)?/g)]);
  expect(documented).toEqual(
    Object.entries(FIGURES).map(([what, figures]) => [what, figures.map(String)]),
  );
});
