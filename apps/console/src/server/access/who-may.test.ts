// Walks what a running console really serves, as everyone in turn, against the table in `who-may.ts`.
import {
  HostFrameCodec,
  type List,
  type Station,
  type StationReport,
  type WatchGuide,
} from '@podbay/formats';
import { Agent, request } from 'node:http';
import type { Socket } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { STATION_APPS } from '../http/pages';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { RevocationsGateway } from './revocations.gateway';
import { newSecret } from './secrets';
import { bearer, dial, signedIn, type Headers } from './testing';
import { EVERYONE, OPEN_PAGES, ROUTES, SOCKETS, type Who } from './who-may';

/** Another port of the same machine, to which a browser would send the cookie. */
const OTHER_ORIGIN = 'http://127.0.0.1:1';
const SIGN_OUT = 'DELETE /api/session';

const LISTED = new Map([
  ...OPEN_PAGES.map((page): [string, readonly Who[]] => [`GET ${page}`, EVERYONE]),
  ...ROUTES.flatMap(({ who, paths }) =>
    Object.entries(paths).flatMap(([path, methods]) =>
      methods
        .split(' ')
        .map((method) => [`${method} ${path.startsWith('/') ? '' : '/api/'}${path}`, who] as const),
    ),
  ),
]);

/** From the router itself, since a route can be left out of the API's description. */
function routesOf({ app }: TestConsole): string[] {
  const all = app
    .getHttpAdapter()
    .getInstance()
    .router.stack.flatMap(({ route }) => route ?? []);
  // Outside `/api`, Nest follows a route with a 404 for every other method on its path.
  const routes = all
    .filter((route) => route === all.find(({ path }) => path === route.path) || route.stack.length === 1)
    .flatMap(({ path, stack }) => stack.map(({ method }) => `${method?.toUpperCase()} ${path}`));
  return [...routes, ...['', ...STATION_APPS.keys()].map((step) => `GET /${step}`)];
}

/** Its ids name nothing and its body fits no schema, so one who is let in does little. */
function statusOf(url: string, route: string, headers: Headers, agent: Agent): Promise<number> {
  const [method, path = ''] = route.replace(/:\w+/g, '999').split(' ');
  const body = method === 'GET' ? undefined : '[]';
  const described = body && { 'content-type': 'application/json', 'content-length': body.length };
  return new Promise((resolve, reject) => {
    request(url + path, { method, agent, headers: { ...headers, ...described } }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode ?? 0)),
    )
      .on('error', reject)
      .end(body);
  });
}

test('every route and page lets in whom the table says, and gives another site nothing', async () => {
  const venue = await TestConsole.open();
  const routes = routesOf(venue);
  expect(routes.toSorted()).toEqual([...LISTED.keys()].sort());

  const phone = new TestScreen(venue);
  await phone.hears('pair');
  const headersOf: Record<Who, Headers> = {
    nobody: {},
    spectator: bearer(phone.secret),
    station: bearer((await TestScreen.paired(venue)).secret),
    operator: { cookie: (await signedIn(venue, 'Sam', 'operator')).cookie },
    admin: bearer(venue.token),
  };
  const forged = { cookie: (await signedIn(venue, 'Dana', 'admin')).cookie, origin: OTHER_ORIGIN };
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const isLetIn = async (route: string, headers: Headers): Promise<boolean> =>
    ![401, 403].includes(await statusOf(venue.url, route, headers, agent));

  for (const route of [...routes.filter((each) => each !== SIGN_OUT), SIGN_OUT]) {
    const letIn: Who[] = [];
    for (const who of EVERYONE) if (await isLetIn(route, headersOf[who])) letIn.push(who);
    expect.soft(letIn, route).toEqual(LISTED.get(route));
    const isOpenRead = route.startsWith('GET') && letIn.includes('nobody');
    expect.soft(await isLetIn(route, forged), `${route}, from another site`).toBe(isOpenRead);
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
    ...{ secret, token: secret, authorization: secret && `Bearer ${secret}`, tuning: {} },
  });
  const { cookie } = await signedIn(venue, 'Dana', 'admin');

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
    '/stations frame': (socket) => {
      let isJoined = false;
      socket.on('frame', () => (isJoined = true));
      socket.emit('frame', new HostFrameCodec().write({ kind: 'join' }));
      return () => isJoined;
    },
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
    const forged = await dial(url, { auth: { ...helloOf(newSecret()), token: null }, extraHeaders });
    expect(forged.connected, `${name}, from another site`).toBe(false);

    const row: Record<string, Who[]> = (found[name] = { connect: [] });
    for (const who of EVERYONE) {
      let isTold = false;
      const socket = await dial(url, { auth: helloOf(secrets[who]), onAny: () => (isTold = true) });
      // Whoever is let in is first told how things stand.
      await eventually(() => expect(isTold || !socket.connected).toBe(true));
      const served = namespace.sockets.get(socket.id ?? '');
      if (!served) continue;
      row.connect?.push(who);

      const events = served.eventNames().map(String);
      for (const event of events.filter((each) => !['disconnect', 'error'].includes(each))) {
        const probe = probes[`${name} ${event}`];
        if (!probe) throw new Error(`${name} listens for "${event}": list it, and give it a probe.`);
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
