// A review station's link may name a spool, a time and a pilot: `/review?mission=12&t=95&pilot=Ghost`.
import { spoolIdTextSchema, type SpoolId } from '@podbay/formats';
import { cueOf, linkOf } from '../player';
import type { Deck } from './deck';

export function linkToSpool(spool: SpoolId): string {
  const url = new URL(location.href);
  url.searchParams.set('mission', String(spool));
  return url.href;
}

/** The link is then taken out of the address, so that a reload comes back to the room's own place. */
export function followLink(deck: Deck): void {
  const { search, href } = location;
  const named = new URLSearchParams(search).get('mission');
  if (named === null) return;
  const { data: spool, error } = spoolIdTextSchema.safeParse(named);
  if (spool) deck.pick(spool, cueOf(search));
  else deck.opener.fail(`This link names “${named}”: ${error?.issues[0]?.message}.`);

  const plain = new URL(linkOf(href, {}));
  plain.searchParams.delete('mission');
  history.replaceState(null, '', plain);
}
