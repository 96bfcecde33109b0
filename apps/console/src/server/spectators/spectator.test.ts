// Real sockets on loopback, served from a room on a fake clock.
import { specOf, WATCH_NAMESPACE, type LogFrame, type WatchGuide } from '@podbay/formats';
import { botFor, MILLISECONDS_PER_TICK, Room, toSeconds, toTicks, World } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { Host } from '@podbay/station';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { setImmediate as turn } from 'node:timers/promises';
import { Server as Sockets } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { WatchStream } from './watch-stream';
import { MAX_UNANSWERED, Spectator, type WatchSocket } from './spectator';
import { TestSpectator } from './testing';

const GUIDE: WatchGuide = {
  venueName: 'Podbay',
  closure: null,
  isCutOff: false,
  settings: { director: 'foresight', delaySeconds: 2 },
  bays: [],
  onAir: null,
};
const CHUNK_TICKS = 6;

const portOf = (server: Server): number => (server.address() as AddressInfo).port;
const packetsOf = (frames: LogFrame[]) => frames.flatMap(({ packets }) => packets);

async function openFlight() {
  let ticks = 0;
  const now = (): number => ticks * MILLISECONDS_PER_TICK;
  const mission = missionOf([{ bot: 'veteran' }, { bot: 'veteran' }]);
  const room = new Room(mission, { now, journal: () => undefined });
  const stream = new WatchStream(1, room);
  const heardByPods: LogFrame[] = [];
  const pods: Host = new Host(mission, [0, 1], (bytes) => link.receive(bytes), {
    now,
    pilotFor: botFor,
    onReceived: (frame) => heardByPods.push(frame),
  });
  const link = room.connect({ seats: [0, 1], send: (bytes) => pods.receive(bytes), drop() {} });
  pods.join();
  room.launch(0);

  const http = createHttpServer().listen(0, '127.0.0.1');
  // The console's own would drop a socket after 5 s of silence, which a busy machine could reach.
  const io = new Sockets(http, { pingInterval: 600_000 });
  await once(http, 'listening');
  onTestFinished(() => io.close());
  const served: Pick<Spectator, 'serve'>[] = [];

  return {
    room,
    heardByPods,
    port: portOf(http),
    async admit(port = portOf(http)) {
      const arrival = once(io.of(WATCH_NAMESPACE), 'connection');
      const client = new TestSpectator({ url: `http://127.0.0.1:${port}` });
      const [socket] = (await arrival) as [WatchSocket];
      const spectator = new Spectator(socket, true);
      spectator.show(GUIDE, stream);
      /** The size of each message. */
      const sent: number[] = [];
      const wire = socket.request.socket;
      served.push({
        serve() {
          const before = wire.bytesWritten;
          spectator.serve();
          if (wire.bytesWritten > before) sent.push(wire.bytesWritten - before);
        },
      });
      return Object.assign(client, { sent });
    },
    /** Each beat waits until these have its chunk. */
    async fly(seconds: number, ...readers: TestSpectator[]) {
      for (let left = toTicks(seconds); left > 0; left--) {
        ticks++;
        room.advance();
        pods.advance();
        if (ticks % CHUNK_TICKS > 0) continue;
        stream.cut();
        do {
          for (const spectator of served) spectator.serve();
          await turn();
        } while (readers.some(({ roomTick }) => roomTick < ticks));
      }
    },
  };
}

/** Passes a connection on, and can stop reading what comes back, as a phone out of range does. */
async function openValve(port: number) {
  let ends: [Socket, Socket];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    ends = [near, far];
    near.pipe(far).pipe(near);
    for (const end of ends) end.on('error', () => undefined);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return {
    port: portOf(server),
    shut: () => ends[1].unpipe().pause(),
    open: () => ends[1].pipe(ends[0]),
  };
}

test('a stalled socket is sent a bounded amount, holds nobody up, and skips ahead', async () => {
  const flight = await openFlight();
  const valve = await openValve(flight.port);
  const [prompt, stalled] = [await flight.admit(), await flight.admit(valve.port)];
  await flight.fly(1, prompt, stalled);

  valve.shut();
  stalled.sent.length = 0;
  await flight.fly(13, prompt);
  expect(stalled.roomTick).toBe(toTicks(1));
  expect(stalled.sent.length).toBeGreaterThan(MAX_UNANSWERED / 4);
  expect(stalled.sent.length).toBeLessThanOrEqual(MAX_UNANSWERED);

  valve.open();
  await flight.fly(1, prompt, stalled);
  expect(stalled.snapshots.map(({ tick }) => toSeconds(tick))).toEqual([0, 10]);
  expect(stalled.frames.filter(({ tick }) => tick > toTicks(4) && tick < toTicks(10))).toEqual([]);
  const world = new World(flight.room.world.mission);
  for (const frame of stalled.frames) world.receive(frame);
  expect(world.snapshot(toTicks(15))).toEqual(flight.room.snapshot().packets);
  // The one who kept up had the pods' own stream, with no snapshot after the first.
  expect(prompt.frames.slice(1)).toEqual(flight.heardByPods.slice(1));
});

test('a newcomer starts from before the delayed picture, and gets nothing private', async () => {
  const flight = await openFlight();
  await flight.fly(11);
  const late = await flight.admit();
  await flight.fly(0.1, late);

  // The snapshot at 10 s is too new for a picture that is 2 s behind.
  expect(late.snapshots.map(({ tick }) => toSeconds(tick))).toEqual([5]);
  const isPrivate = ({ kind }: { kind: Parameters<typeof specOf>[0] }) => specOf(kind).private;
  expect(flight.room.snapshot([0, 1]).packets.some(isPrivate)).toBe(true);
  expect(packetsOf(late.frames).filter(isPrivate)).toEqual([]);
});
