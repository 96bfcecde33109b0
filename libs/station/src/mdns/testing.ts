// A LAN for tests, on which no packet is multicast: each goes to a hub on 127.0.0.1, which repeats it.
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import type { Lan, MdnsTransport } from './mdns';

const LOOPBACK = '127.0.0.1';
const UNICAST = { multicast: false, ip: LOOPBACK };

async function bound(): Promise<Socket> {
  const socket = createSocket('udp4');
  await once(socket.bind(0, LOOPBACK), 'listening');
  return socket;
}

export class LoopbackHub {
  /** The open sockets' ports. */
  readonly members = new Set<number>();

  private constructor(private readonly socket: Socket) {
    socket.on('message', (packet) => this.repeat(packet));
  }

  static async open(): Promise<LoopbackHub> {
    const hub = new LoopbackHub(await bound());
    onTestFinished(() => void hub.socket.close());
    return hub;
  }

  repeat(packet: Uint8Array): void {
    for (const port of this.members) this.socket.send(packet, port, LOOPBACK);
  }

  /** A machine that is plugged in. Its addresses are only names: nothing is bound or sent to them. */
  machine(...addresses: string[]): Lan {
    return { addresses: () => addresses, transportAt: () => this.plugIn() };
  }

  /** One whose port another program holds. */
  blocked(): MdnsTransport {
    return { ...UNICAST, bind: LOOPBACK, port: this.socket.address().port, reuseAddr: false };
  }

  private async plugIn(): Promise<MdnsTransport> {
    const socket = await bound();
    const { port } = socket.address();
    this.members.add(port);
    socket.on('close', () => this.members.delete(port));
    return { ...UNICAST, socket, bind: false, port: this.socket.address().port };
  }
}
