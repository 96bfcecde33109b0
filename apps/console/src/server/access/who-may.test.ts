// Finds what a running console really serves, and tries its sockets, against the table in `who-may.ts`.
import {
  HostFrameCodec,
  type List,
  type Station,
  type StationReport,
  type WatchGuide,
} from '@podbay/formats';
import { BARE_FRAME, frameParser } from '@podbay/station';
import type { Socket } from 'socket.io-client';
import { expect, test } from 'vitest';
import { STATION_APPS } from '../http/pages';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { RevocationsGateway } from './revocations.gateway';
import { newSecret } from './secrets';
import { dial, OTHER_ORIGIN, signedIn } from './testing';
import { EVERYONE, LISTED, SOCKETS, type Who } from './who-may';

/** From the router itself, since a route can be left out of the API's description. */
function routesOf({ app }: TestConsole): string[] {
  const all = app
    .getHttpAdapter()
    .getInstance()
    .router.stack.flatMap(({ route }) => route ?? []);
  // Outside `/api`, Nest follows a route with a 404 for every other method on its path.
  const routes = all
    .filter(
      (route) => route === all.find(({ path }) => path === route.path) || route.stack.length === 1,
    )
    .flatMap(({ path, stack }) => stack.map(({ method }) => `${method?.toUpperCase()} ${path}`));
  return [...routes, ...['', ...STATION_APPS.keys()].map((step) => `GET /${step}`)];
}

test('every route and page is listed, and the API describes those for stations as such', async () => {
  const venue = await TestConsole.open();
  expect(routesOf(venue).sort()).toEqual([...LISTED.keys()].sort());

  const description = await venue.must('GET openapi.json');
  for (const [route] of [...LISTED].filter(([, who]) => who.join() === 'station')) {
    const [method = '', path] = route.replace(/:(\w+)/g, '{$1}').split(' ');
    const security = ['paths', path, method.toLowerCase(), 'security'];
    expect(description).toHaveProperty(security, [{ station: [] }]);
  }
});

test('every namespace and socket event heeds whom the table says, and no other site', async () => {
  const venue = await TestConsole.open();
  const { server } = venue.app.get(RevocationsGateway);
  const screen = await TestScreen.paired(venue);
  const id = await venue.launch({ hosts: [pod(screen, 'Wraith')] });
  const report = await new Promise<StationReport>((resolve) => {
    screen.socket.onAnyOutgoing((_event, sent: StationReport) => resolve(sent));
    screen.report(id);
  });
  screen.socket.close();

  const secrets: Record<Who, string | undefined> = {
    nobody: undefined,
    spectator: newSecret(),
    station: screen.secret,
    operator: await venue.makeToken('operator'),
    admin: venue.token,
  };
  const helloOf = (secret: string | undefined): object => ({
    ...screen.socket.auth,
    secret,
    token: secret,
    authorization: secret && `Bearer ${secret}`,
    tuning: {},
  });
  const { cookie } = await signedIn(venue, 'Dana', 'admin');

  const join = (socket: Socket, event: string) => {
    let isJoined = false;
    socket.on(event, () => (isJoined = true));
    socket.emit(event, new HostFrameCodec().write({ kind: 'join' }));
    return () => isJoined;
  };
  /** Each sends its event, and gives a function that says whether it has had its effect. */
  const probes: Record<string, (socket: Socket, who: Who) => () => boolean | Promise<boolean>> = {
    '/desk watch': (socket) => {
      socket.emit('watch', true);
      return () => server.of('/desk').adapter.socketRooms(socket.id ?? '')?.size === 2;
    },
    '/stations message': (socket, who) => {
      socket.emit('message', { ...report, fault: who });
      return async () => {
        const { items } = await venue.must<List<Station>>('GET stations');
        return items.some(({ health }) => health.fault === who);
      };
    },
    '/stations frame': (socket) => join(socket, 'frame'),
    '/stations bare-frame': (socket) => join(socket, BARE_FRAME),
    '/watch tune': (socket) => {
      let isTuned = false;
      socket.on('guide', ({ onAir }: WatchGuide) => (isTuned = onAir === null));
      socket.emit('tune', { bayId: 999 });
      return () => isTuned;
    },
  };

  const found: typeof SOCKETS = {};
  for (const [name, namespace] of server._nsps) {
    const url = venue.url + name;
    const extraHeaders = { cookie, origin: OTHER_ORIGIN };
    const forged = await dial(url, {
      auth: { ...helloOf(newSecret()), token: null },
      extraHeaders,
    });
    expect(forged.connected, `${name}, from another site`).toBe(false);

    const row: Record<string, Who[]> = (found[name] = { connect: [] });
    for (const who of EVERYONE) {
      let isTold = false;
      const onAny = (...args: unknown[]): void => {
        isTold = true;
        const answer = args.at(-1);
        if (typeof answer === 'function') answer();
      };
      const socket = await dial(url, { auth: helloOf(secrets[who]), onAny, parser: frameParser });
      // Whoever is let in is first told how things stand.
      await eventually(() => expect(isTold || !socket.connected).toBe(true));
      const served = namespace.sockets.get(socket.id ?? '');
      if (!served) continue;
      row.connect?.push(who);

      const events = served.eventNames().map(String);
      for (const event of events.filter((each) => !['disconnect', 'error'].includes(each))) {
        const probe = probes[`${name} ${event}`];
        if (!probe)
          throw new Error(`${name} listens for "${event}": list it, and give it a probe.`);
        const heard = new Promise((resolve) => served.once(event, resolve));
        const isHeeded = probe(socket, who);
        await heard;
        // For one who should be ignored, a marker follows whatever the console may have answered.
        if (SOCKETS[name]?.[event]?.includes(who)) {
          await eventually(async () => expect(await isHeeded(), `${event} as ${who}`).toBe(true));
        } else {
          await new Promise((resolve) => {
            socket.once('flushed', resolve);
            served.emit('flushed');
          });
        }
        row[event] = [...(row[event] ?? []), ...((await isHeeded()) ? [who] : [])];
      }
    }
  }
  expect(found).toEqual(SOCKETS);
});
