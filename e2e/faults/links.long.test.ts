// One mission on a real console, whose hosts fail one after another while it flies on. What a fault
// does to a fight is tested on a fake clock, in `libs/station/src/links.long.test.ts`.
import { botFor, groundDistance, scoresOf } from '@podbay/sim';
import { dialConsole, type Dialled, type Station } from '@podbay/station';
import { beforeAll, expect, test } from 'vitest';
import { FrailBay, SEATS, until } from '../support/frail-bay';

/** What a mech can walk before its pod finds that its link has stalled. */
const STRAYED_METRES = 80;

let bay: FrailBay;
const rebooted: Dialled[] = [];

beforeAll(async () => {
  bay = await FrailBay.launch();
  return () => {
    for (const dialled of rebooted) dialled.hangUp();
    return bay.close();
  };
});

function reboot({ secret }: { secret: string }): Station {
  const dialled = dialConsole(bay.venue.url, { secret }, { pilotFor: botFor });
  rebooted.push(dialled);
  return dialled.station;
}

/** Waits until the desk and the referee both miss these seats, mends the fault, and sees them back. */
async function expectReturn(seats: number[], mend: () => unknown): Promise<void> {
  const { world } = bay;
  for (const seat of seats) {
    await until(async () => bay.standing(seat).status !== 'active' && !(await bay.isOnline(seat)));
  }
  const left = seats.map((seat) => ({ ...bay.standing(seat), ...world.latest('motion', seat) }));
  const strayed = new Map<number, number>();
  const receive = world.receive.bind(world);
  world.receive = (frame, tick) => {
    receive(frame, tick);
    for (const { seat, x, z } of left) {
      if (strayed.has(seat) || bay.standing(seat).status !== 'active') continue;
      strayed.set(seat, groundDistance({ x, z }, world.latest('motion', seat)));
    }
  };

  await mend();
  for (const { seat, status, life, score } of left) {
    await until(async () => strayed.has(seat) && (await bay.isOnline(seat)));
    await bay.flies(seat);
    expect(status).toBe('withdrawn');
    expect(bay.standing(seat)).toMatchObject({ life, score, deaths: 0 });
    expect(strayed.get(seat)).toBeLessThan(STRAYED_METRES);
  }
  world.receive = receive;
}

test('a pod that stalls and one that is stopped hold nobody up, and return', async () => {
  const { cable, apart } = bay;
  cable.stall();
  apart.freeze();
  await expectReturn([SEATS.cabled, SEATS.apart], async () => {
    expect((await bay.view()).warnings).toContain('Pod 1 is offline.');
    await bay.flies(SEATS.bot);
    cable.resume();
    apart.thaw();
  });
});

test('a pod dials until a dead link is mended, and one that is killed boots back in', async () => {
  const { cable, apart } = bay;
  const { calls } = cable;
  cable.blackHole();
  apart.kill();
  await expectReturn([SEATS.cabled, SEATS.apart], async () => {
    reboot(apart);
    await until(() => cable.calls > calls);
    cable.resume();
  });
});

test('a pod is let back in before its old socket has closed, and so is its reloaded page', async () => {
  const { cable, cabled } = bay;
  const { host } = cabled.station.loaded;
  const [master] = host.masters;
  cable.abandon();
  await until(() => host.masters.length > 0 && host.masters[0] !== master);
  await bay.flies(SEATS.cabled);
  expect(cabled.station.status).toMatchObject({ online: true, dismissal: null });

  const page = reboot(cabled);
  await until(() => cabled.station.status.dismissal === 'replaced' && page.state === 'running');
  await bay.flies(SEATS.cabled);
  expect(bay.standing(SEATS.cabled)).toMatchObject({ life: 1, deaths: 0 });
});

test.runIf(process.platform === 'linux')(
  'the bots come back when their host is killed, and when it hangs',
  async () => {
    bay.signalBotHost('SIGKILL');
    await until(async () => (await bay.view()).warnings.some((text) => text.includes('bot')));
    await bay.flies(SEATS.bot);
    bay.signalBotHost('SIGSTOP');
    await expectReturn([SEATS.bot], () => undefined);
  },
);

test('the mission ends without its review station, which finds the debrief when it is back', async () => {
  const { review, venue, id } = bay;
  review.hangUp();
  await bay.flies(SEATS.apart);
  await venue.call('POST', `missions/${id}/stop`);
  await until(async () => bay.world.latest('final') && (await bay.view()).state === 'finished');
  expect((await bay.view()).scores).toMatchObject(scoresOf(bay.world));

  const room = reboot(review);
  await until(() => room.status.orders);
  expect(room.status.orders.debrief.ended).toMatchObject([{ title: `Mission ${id}` }]);
});
