// The mDNS socket on which a console advertises and a kiosk looks for it. This is for Node alone.
import Bonjour from 'bonjour-service';

/** The options of `multicast-dns`, to which Bonjour passes its own. */
export type MdnsTransport = Record<string, unknown>;

/** The networks that a machine is on. Tests have one that never leaves loopback. */
export interface Lan {
  /** This machine's own, in IPv4, as they are now. */
  addresses(): string[];
  transportAt(address: string): Promise<MdnsTransport>;
}

type Interfaces = Record<
  string,
  { address: string; family: string; internal: boolean }[] | undefined
>;

/** Takes Node's `networkInterfaces`. */
export function lanOf(interfaces: () => Interfaces): Lan {
  return {
    addresses: () =>
      Object.values(interfaces())
        .flatMap((entries) => entries ?? [])
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => address),
    // Left alone, it would send by the default route only, and a venue's own network may have none.
    // A socket that is bound to one address hears no multicast.
    transportAt: (address) => Promise.resolve({ interface: address, bind: '0.0.0.0' }),
  };
}

/** Rejects when the port cannot be had. The caller destroys what it is given. */
export async function openMdns(lan: Lan, address: string): Promise<Bonjour> {
  // An answer that cannot be sent is asked for again.
  const bonjour = new Bonjour(await lan.transportAt(address), () => undefined);
  return new Promise((resolve, reject) => {
    // Bonjour does not listen for its socket's errors, each of which would end the process.
    bonjour['server'].mdns
      .once('ready', () => resolve(bonjour))
      .on('error', (error: Error) => {
        bonjour.destroy();
        reject(error);
      });
  });
}
