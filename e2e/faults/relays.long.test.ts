// The built console and two relays, with a real Redis between them that is killed and that hangs.
import type { Bay, HealthReport, MissionView, WatchGuide, WatchOpening } from '@podbay/formats';
import { loadMission, World } from '@podbay/sim';
import { eggOf } from '@podbay/sim/testing';
import { ChunkReader, dialWatch } from '@podbay/station';
import { Redis } from 'ioredis';
import { describe, expect, test, vi, type TestContext } from 'vitest';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN } from '../support/console-process';
import { RedisServer } from '../support/redis-server';
import { RelayProcess } from '../support/relay-process';

const REFUSING = `--import=${new URL('../support/refusing-preload.mjs', import.meta.url).href}`;
const WITHOUT_THE_SERVER = { NODE_OPTIONS: REFUSING, REFUSED_IMPORTS: '^@(nestjs|prisma)/' };

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

/** Opens things, and closes them when its test ends. */
function openerFor({ onTestFinished }: TestContext) {
  return {
    async redis() {
      const redis = await RedisServer.open();
      onTestFinished(() => redis.kill());
      return redis;
    },
    async console(url: string) {
      const venue = await ConsoleProcess.open([...SHORT_COUNTDOWN, '--redis', url]);
      onTestFinished(() => venue.close());
      return venue;
    },
    async relay(...args: Parameters<typeof RelayProcess.open>) {
      const relay = await RelayProcess.open(...args);
      onTestFinished(async () => void (await relay.stop()));
      return relay;
    },
    spectator({ url }: { url: string }, bayName?: string) {
      const spectator = new Spectator(url, bayName);
      onTestFinished(() => spectator.link.hangUp());
      return spectator;
    },
  };
}

/** It keeps a world, as a page does. A chunk that cannot be decoded throws, and fails the run. */
class Spectator {
  readonly link;
  guide: WatchGuide | undefined;
  opening: WatchOpening | undefined;
  world: World | undefined;
  roomTick = 0;
  calls = 0;
  private reader = new ChunkReader();

  constructor(url: string, bayName?: string) {
    this.link = dialWatch(
      { url, bayName },
      {
        onLink: (isUp) => (this.calls += Number(isUp)),
        onGuide: (guide) => (this.guide = guide),
        onOpening: (opening) => {
          if (opening.stream === this.opening?.stream) return;
          [this.opening, this.reader, this.roomTick] = [opening, new ChunkReader(), 0];
          this.world = new World(loadMission(opening.files));
        },
        onChunks: (bytes) => {
          for (const { roomTick, frames } of this.reader.read(bytes)) {
            this.roomTick = roomTick;
            for (const frame of frames) this.world?.receive(frame);
          }
        },
      },
    );
  }

  get callsigns() {
    return this.world?.mission.seats.map(({ callsign }) => callsign);
  }

  async seesMore() {
    const { roomTick } = this;
    await until(() => expect(this.roomTick).toBeGreaterThan(roomTick + 30));
  }
}

async function launch(venue: ConsoleProcess, callsigns: string[], bay = { name: 'North' }) {
  const { id: bayId } = await venue.call<Bay>('POST', 'bays', bay);
  const egg = eggOf(callsigns.map((name) => ({ name, bot: 'veteran' })));
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg, bayId });
  await venue.call('POST', `missions/${id}/load`);
  await venue.launchWhenReady(id);
  return id;
}

const reportOf = (venue: ConsoleProcess) => venue.call<HealthReport>('GET', 'health/report');
const alarmsOf = async (venue: ConsoleProcess) =>
  (await reportOf(venue)).alarms.map(({ key }) => key).filter((key) => /^re(dis|lay)/.test(key));

describe.concurrent('relays', () => {
  test('a mission and its crowd ride out a Redis that is killed, and one that hangs', async (t) => {
    const open = openerFor(t);
    const redis = await open.redis();
    const [venue, first] = await Promise.all([open.console(redis.url), open.relay(redis.url)]);
    const [direct, early] = [open.spectator(venue), open.spectator(first)];
    const id = await launch(venue, ['Anvil', 'Rook', 'Wraith', 'Zoë']);
    await early.seesMore();

    // The relay starts mid-mission, and its spectator is served while Redis is dead: from memory.
    const second = await open.relay(redis.url);
    await open.spectator(second).seesMore();
    await redis.kill();
    const late = open.spectator(second);
    await until(() => expect(late.callsigns).toEqual(['Anvil', 'Rook', 'Wraith', 'Zoë']));
    await until(() => expect(late.roomTick).toBeGreaterThan(0));
    await until(async () => expect(await alarmsOf(venue)).toEqual(['redis']));
    await until(() => expect(early.guide).toMatchObject({ isCutOff: true, onAir: {} }));
    expect(await first.health()).toMatchObject({
      status: 'alarm',
      trouble: expect.stringContaining('Redis'),
    });
    await direct.seesMore();

    await redis.start();
    await Promise.all([early.seesMore(), late.seesMore()]);
    await until(async () =>
      expect((await reportOf(venue)).relays).toEqual({ isLinked: true, count: 2, spectators: 3 }),
    );
    await until(async () => expect(await alarmsOf(venue)).toEqual([]));

    // The mission ends, and is stored, while nothing can be published.
    redis.freeze();
    await venue.call('POST', `missions/${id}/stop`);
    await until(() => expect(direct.guide?.onAir?.scores).toHaveLength(4));
    await until(async () => expect(await alarmsOf(venue)).toEqual(['redis']));
    redis.thaw();

    const { scores } = await venue.call<MissionView>('GET', `missions/${id}`);
    await until(() => expect(direct.world?.latest('final')).toBeDefined());
    const ending = direct.world?.latest('final');
    for (const spectator of [early, late]) {
      await until(() =>
        expect(spectator.guide).toMatchObject({ isCutOff: false, onAir: { scores } }),
      );
      await until(() => expect(spectator.world?.latest('final')).toEqual(ending));
      const tick = ending?.tick ?? 0;
      expect(spectator.world?.snapshot(tick)).toEqual(direct.world?.snapshot(tick));
      expect(spectator.calls).toBe(1);
    }
    for (const outcome of await Promise.all([first.stop(), venue.stop()])) {
      expect(outcome?.code).toBe(0);
      expect(outcome?.stderr).toContain('Redis');
      expect(JSON.stringify(outcome)).not.toContain(redis.password);
    }
  });

  test('a relay keeps to its own console, through the switch and a restart', async (t) => {
    const open = openerFor(t);
    const redis = await open.redis();
    const [ours, theirs, relay] = await Promise.all([
      open.console(`${redis.url}/1`),
      open.console(`${redis.url}/2`),
      open.relay(`${redis.url}/1`, ['--spectators', '1']),
    ]);
    await launch(ours, ['Anvil']);
    const spectator = open.spectator(relay, 'north');
    await spectator.seesMore();
    expect(spectator.callsigns).toEqual(['Anvil']);
    expect((await reportOf(theirs)).relays).toMatchObject({ count: 0 });
    expect(await alarmsOf(ours)).not.toContain('redis-shared');
    const extra = open.spectator(relay);
    await until(() => expect(extra.guide?.closure).toBe('full'));

    await ours.call('PATCH', 'venue/live-cam', { watchOpen: false });
    await until(() => expect(spectator.guide).toMatchObject({ closure: 'off', onAir: null }));
    await ours.call('PATCH', 'venue/live-cam', { watchOpen: true });
    await spectator.seesMore();

    const stream = spectator.opening?.stream;
    await ours.kill();
    await ours.start();
    await until(() => expect(spectator.opening?.stream).not.toBe(stream));
    await spectator.seesMore();

    // This is all that a console or a relay of any version has in common with ours.
    const stranger = new Redis(redis.url);
    const speak = (database: number, role: string) => {
      const envelope = { role, sender: 'stranger', version: '0.0.1', body: 'anything' };
      const message = JSON.stringify({ type: 6, data: ['feed', envelope] });
      return stranger.publish(`podbay:${database}-request#/#`, message);
    };
    await until(async () => {
      await Promise.all([speak(1, 'console'), speak(2, 'relay')]);
      expect(await alarmsOf(ours)).toEqual(['redis-shared']);
      expect(await alarmsOf(theirs)).toEqual(['relay-version']);
    }).finally(() => stranger.disconnect());
    await spectator.seesMore();
    expect(spectator).toMatchObject({ callsigns: ['Anvil'], calls: 1, guide: { closure: null } });
  });

  test('a relay serves only the page, without the server, and says what is wrong', async (t) => {
    const open = openerFor(t);
    const redis = await open.redis();
    const relay = await open.relay(redis.url, [], WITHOUT_THE_SERVER);
    const page = await fetch(`${relay.url}/?bay=North`);
    expect(page.url).toBe(`${relay.url}/watch?bay=North`);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    const script = await fetch(relay.url + /src="(.*?)"/.exec(await page.text())?.[1]);
    expect(script.headers.get('cache-control')).toContain('immutable');
    const statusOf = async (path: string) => (await fetch(relay.url + path)).status;
    const paths = ['/apps/camera/index.html', '/apps/console/index.html', '/pod', '/api/health'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 503]);
    await until(async () => expect((await relay.health()).trouble).toContain('No console'));

    const wrong = redis.url.replace(redis.password, `${redis.password}x`);
    const refusals = [
      [['relay'], 2, '--redis'],
      [['relay', '--redis', wrong.replace('redis:', 'http:')], 2, 'must be redis://'],
      [['relay', '--redis', wrong], 1, 'refuses the password'],
      [['relay', '--redis', `redis://127.0.0.1:${redis.port}`], 1, 'wants a password'],
      [['relay', '--redis', redis.url, '--port', new URL(relay.url).port], 1, 'is in use'],
      [['serve', '--demo', '--port', '0', '--redis', wrong], 1, 'refuses the password'],
    ] as const;
    for (const [args, code, words] of refusals) {
      const outcome = await podbay(...args);
      expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringContaining(words) });
      expect(outcome.stderr).not.toContain(redis.password);
    }
  });

  test("a console without --redis never loads Redis's client", async ({ onTestFinished }) => {
    const env = { NODE_OPTIONS: REFUSING, REFUSED_IMPORTS: '^(ioredis|@socket.io/redis)' };
    const venue = await ConsoleProcess.open([], { env });
    onTestFinished(() => venue.close());
    expect((await reportOf(venue)).relays).toBeNull();
    expect(await venue.stop()).toMatchObject({ code: 0 });
  });
});
