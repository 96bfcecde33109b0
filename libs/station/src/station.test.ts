import {
  writeCard,
  type Assignment,
  type Orders,
  type StationReport,
  type StationRole,
} from '@podbay/formats';
import { botFor, Room, type Mission, type RoomLink } from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { BLANK_SCREEN } from './screen-report';
import { Station } from './station';
import { ordersFor } from './testing';

const STEP_MS = 10;
const duel = missionOf([{}, {}], { length: 60 });
const trio = missionOf([{}, {}, {}], { length: 60 });

/** One station on a fake clock, and a console that a test plays. Its screen draws any egg at once. */
class Rig {
  readonly station: Station;
  readonly screen = { ...BLANK_SCREEN };
  /** The id of each mission that it has loaded, and null for each that it has let go. */
  readonly loads: (number | null)[] = [];
  report: StationReport | undefined;
  room!: Room;
  private link: RoomLink | undefined;
  private nowMs = 0;
  private readonly now = () => this.nowMs;

  constructor(
    private role: StationRole,
    { headless = false } = {},
  ) {
    this.station = new Station(
      {
        report: (report) => (this.report = report),
        sendFrame: (frame) => this.link?.receive(frame),
      },
      {
        now: this.now,
        pilotFor: botFor,
        screen: headless ? undefined : () => this.screen,
        onMission: (loaded) => this.loads.push((this.screen.missionId = loaded?.id ?? null)),
      },
    );
    this.station.connected();
  }

  get shownMissionId() {
    return this.station.status.orders?.assignment?.missionId;
  }

  load(missionId: number, role = this.role) {
    this.role = role;
    this.room = new Room(duel, { now: this.now, journal: () => undefined });
    this.sendEgg(duel, { missionId, seats: role === 'pod' ? [0] : [] });
  }

  sendEgg(
    { files }: Mission,
    assignment: Partial<Assignment> & Pick<Assignment, 'missionId' | 'seats'>,
  ) {
    const { missionId, seats } = assignment;
    this.link?.close();
    this.link = this.room.connect({
      seats,
      send: (frame) => this.station.receiveFrame(frame),
      drop: expect.fail,
    });
    this.station.receive({ type: 'egg', missionId, files });
    this.order(assignment);
  }

  order(assignment: Partial<Assignment> | null, more: Partial<Orders> = {}) {
    this.station.receive({
      type: 'orders',
      orders: { ...ordersFor(this.role, assignment), ...more },
    });
  }

  /** Up to the moment that the room publishes its result. */
  flyFirstMission() {
    this.load(1);
    this.room.launch(0);
    this.run(0.5);
    this.room.stop();
    while (this.room.phase !== 'finished') this.run(STEP_MS / 1000);
  }

  run(seconds: number) {
    for (const endMs = this.nowMs + seconds * 1000; this.nowMs < endMs;) {
      this.nowMs += STEP_MS;
      this.station.advance();
      this.room?.advance();
    }
  }
}

describe('a station of another build', () => {
  it('finishes its mission and its results before it is due to reload', () => {
    const pod = new Rig('pod');
    pod.load(1);
    pod.room.launch(0);
    pod.order({ state: 'running', seats: [0] }, { update: 'deferred' });
    pod.run(0.5);
    expect(pod.station.status.isUpdateDue).toBe(false);
    pod.order({ state: 'finished', scores: [], holdSeconds: 20 }, { update: 'due' });
    pod.room = undefined;
    pod.run(19.9);
    expect(pod.station.status.isUpdateDue).toBe(false);
    pod.run(0.2);
    expect(pod.station.status.isUpdateDue).toBe(true);
  });

  it('finishes a debrief first, even when the console will not speak to it', () => {
    const review = new Rig('review');
    review.screen.isDebriefing = true;
    review.station.receive({ type: 'dismissed', reason: 'version' });
    review.run(1);
    expect(review.station.status.isUpdateDue).toBe(false);
    review.screen.isDebriefing = false;
    review.run(0.1);
    expect(review.station.status.isUpdateDue).toBe(true);
  });
});

describe('an egg amended to name an asset', () => {
  const [file, sha256] = ['comet.png', 'a'.repeat(64)];
  const facts = { width: 1, height: 1 };
  const badged = missionOf(
    [{ badge: 'comet' }, {}],
    { length: 60 },
    {
      ...SHIPPED_CONTENT,
      'comet.pnt': `[badges]\ncomet=${file}`,
      [file]: writeCard({ kind: 'image', file, sha256, bytes: 1, needs: [], facts }),
    },
  );
  const amended = (pod: Rig): Rig => {
    pod.load(1);
    pod.sendEgg(badged, { missionId: 1, seats: [0] });
    pod.screen.assetFault = 'It cannot get comet.png.';
    pod.run(0.2);
    return pod;
  };

  it('keeps a pod from being ready until its screen has it', () => {
    const pod = amended(new Rig('pod'));
    expect(pod.report).toMatchObject({ state: 'loading', fault: 'It cannot get comet.png.' });
    pod.screen.assetsHeld = badged.assets.fingerprint;
    pod.run(0.1);
    expect(pod.report).toMatchObject({ state: 'ready', fault: null });
  });

  it('holds up neither a headless pod, nor one in flight', () => {
    const pod = amended(new Rig('pod'));
    pod.room.launch(0);
    pod.run(0.2);
    expect(pod.report).toMatchObject({ state: 'running', fault: null });
    expect(amended(new Rig('pod', { headless: true })).report).toMatchObject({ state: 'ready' });
  });
});

describe('a new egg', () => {
  it('waits for a pod’s first 20 s of results, and the console is told why', () => {
    const pod = new Rig('pod');
    pod.flyFirstMission();
    pod.run(5);
    pod.load(2);
    pod.run(14.9);
    expect([pod.shownMissionId, pod.loads]).toEqual([1, [1]]);
    expect(pod.report).toMatchObject({ missionId: 2, state: 'results' });
    pod.run(0.2);
    expect(pod.shownMissionId).toBe(2);
    expect(pod.report).toMatchObject({ missionId: 2, state: 'ready' });
  });

  it('waits out what is left of them on a pod that has rebooted since the end', () => {
    const pod = new Rig('pod');
    pod.load(1);
    pod.order({ state: 'finished', seats: [0], scores: [], holdSeconds: 8 });
    pod.load(2);
    pod.run(7.9);
    expect(pod.shownMissionId).toBe(1);
    pod.run(0.2);
    expect(pod.shownMissionId).toBe(2);
  });

  it('leaves the results up even if it is aborted, while the rest of the orders get through', () => {
    const pod = new Rig('pod');
    pod.flyFirstMission();
    pod.load(2, 'camera');
    pod.order(null, { helpCalled: true });
    pod.run(19);
    expect(pod.station.status.orders).toMatchObject({
      station: { role: 'pod' },
      assignment: { missionId: 1 },
      helpCalled: true,
    });
    pod.run(2);
    expect(pod.station.status.orders).toMatchObject({
      station: { role: 'camera' },
      assignment: null,
    });
  });

  it('waits for a live cam’s podium, which then joins the mission as it runs', () => {
    const camera = new Rig('camera');
    camera.flyFirstMission();
    camera.load(2);
    camera.room.launch(0);
    camera.order({ missionId: 2, state: 'running' });
    camera.run(19.9);
    expect(camera.station.loaded?.host.world.latest('final')).toBeDefined();
    camera.run(0.2);
    expect(camera.report).toMatchObject({ missionId: 2, state: 'running' });
    expect(camera.station.loaded?.host.tick).toBeGreaterThan(19 * 60);
  });

  it('gives a delayed picture the time to reach its podium, and the podium its whole time', () => {
    const camera = new Rig('camera');
    camera.screen.delaySeconds = 6;
    camera.flyFirstMission();
    camera.load(2);
    camera.run(25.9);
    expect(camera.shownMissionId).toBe(1);
    camera.run(0.2);
    expect(camera.shownMissionId).toBe(2);
  });

  it('waits for a debrief only if it would take the screen for another role', () => {
    const review = new Rig('review');
    review.order(null);
    review.screen.isDebriefing = true;
    review.load(1);
    review.run(0.1);
    expect(review.report).toMatchObject({ missionId: 1, state: 'ready' });

    review.load(2, 'pod');
    review.run(100);
    expect([review.report?.state, review.station.status.orders?.station.role]).toEqual([
      'debrief',
      'review',
    ]);
    review.screen.isDebriefing = false;
    review.run(0.1);
    expect([review.report?.state, review.station.status.orders?.station.role]).toEqual([
      'ready',
      'pod',
    ]);
  });

  it('is taken up at once after an abort, and by a station with no screen', () => {
    const [aborted, headless] = [new Rig('pod'), new Rig('pod', { headless: true })];
    aborted.load(1);
    aborted.order(null);
    headless.flyFirstMission();
    for (const rig of [aborted, headless]) rig.load(2);
    expect([aborted.shownMissionId, headless.shownMissionId]).toEqual([2, 2]);
  });
});

it('rebuilds for an amended egg or another seat without letting its mission go, and not for a repeat', () => {
  const pod = new Rig('pod');
  const flying = { missionId: 1, state: 'running' as const, seats: [0] };
  pod.load(1);
  pod.room.launch(0);
  pod.run(1);
  pod.sendEgg(duel, flying);
  expect(pod.loads).toEqual([1]);

  pod.room.seatLatecomers(trio);
  pod.sendEgg(trio, flying);
  pod.run(0.1);
  expect([pod.station.state, pod.station.loaded?.mission.seats.length]).toEqual(['running', 3]);

  pod.sendEgg(trio, { ...flying, seats: [1] });
  pod.run(0.1);
  expect([pod.station.state, pod.station.loaded?.seats, pod.loads]).toEqual([
    'running',
    [1],
    [1, 1, 1],
  ]);
});

it('keeps calling for help through a lost link, until the console has heard', () => {
  const pod = new Rig('pod');
  pod.order(null);
  pod.station.disconnected();
  pod.station.callForHelp();
  pod.run(5);
  pod.station.connected();
  pod.order(null);
  pod.run(0.01);
  expect(pod.report?.isCalling).toBe(true);
  pod.order(null, { helpCalled: true });
  pod.station.callForHelp();
  pod.run(0.01);
  expect(pod.report?.isCalling).toBe(false);
});

it('shows its name for a few seconds, and a message for longer the longer it is', () => {
  const [brief, long] = [new Rig('pod'), new Rig('pod')];
  brief.station.receive({ type: 'identify' });
  brief.station.receive({ type: 'message', text: 'Stop' });
  long.station.receive({ type: 'message', text: 'Stay seated. '.repeat(10) });
  brief.run(5);
  expect(brief.station.status).toMatchObject({ isIdentifying: true, message: 'Stop' });
  brief.run(10);
  long.run(15);
  expect(brief.station.status).toMatchObject({ isIdentifying: false, message: null });
  expect(long.station.status.message).toContain('Stay seated.');
});
