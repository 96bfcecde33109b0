// Whether a customer's phone can follow the link on a score sheet.
import type { Venue } from '@podbay/formats';

const OWN_MACHINE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** `port` is the console's own. An address on another port may be a proxy's, and is trusted. */
export function replayWarningOf(
  { linkBase, lanUrls, venueAddress }: Pick<Venue, 'linkBase' | 'lanUrls' | 'venueAddress'>,
  port: string,
): string | null {
  const link = new URL(linkBase);
  const opening = `Phones cannot open the sheets' QR code, which leads to ${linkBase}.`;
  const isOwnMachine = OWN_MACHINE.test(link.hostname);
  if (isOwnMachine && venueAddress) {
    return `${opening} In Settings, change the venue address to one on the venue's Wi-Fi.`;
  }
  if (isOwnMachine || (lanUrls.length === 0 && link.port === port)) {
    return `${opening} Put the console on the venue's network, and start it with --host 0.0.0.0.`;
  }
  return null;
}
