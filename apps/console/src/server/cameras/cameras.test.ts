import type { List, LogEntry, MapCameras, Trial } from '@podbay/formats';
import { expect, test } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

/** One camera, whose mount faces west and which pans a quarter turn to its left. */
const camAt = (x: number): string =>
  `[camera0]
cameraID=4
cameraType=DefaultCameraType
tranx=${x}
trany=20
tranz=-30
quatx=0
quaty=2
quatz=0
quatw=2
minYawClamp=0
maxYawClamp=1.571
minPitchClamp=-1
maxPitchClamp=0
`;

async function grassOf(venue: TestConsole): Promise<MapCameras | undefined> {
  return (await venue.must<List<MapCameras>>('GET cameras')).items.find(
    ({ map }) => map === 'grass',
  );
}

test("a venue's own .cam is kept as it was given, outlasts a faulty one, and can be given up", async () => {
  const venue = await TestConsole.open();
  const [shipped, shippedFile] = [await grassOf(venue), await venue.must('GET cameras/grass')];
  expect(shipped).toMatchObject({ savedAt: null, cameras: { length: 16 } });

  const given = Buffer.from(`\uFEFF// Zoë's\n${camAt(10)}`.replaceAll('\n', '\r\n'));
  await venue.must('PUT cameras/Grass', given);
  const faulty = await venue.call('PUT cameras/grass?file=new.cam', camAt(1).replace('=20', '=up'));
  expect(faulty).toMatchObject({ status: 400, body: { file: 'new.cam', line: 5 } });
  expect(await venue.refuses(400, 'PUT cameras/grass')).toMatch('grass.cam:1: this has no cameras');
  expect(await venue.refuses(400, 'PUT cameras/grass', Buffer.of(0xff))).toMatch('not UTF-8');
  expect(await venue.refuses(400, 'PUT cameras/grass', ' '.repeat(70_000))).toMatch('64 kB');
  expect(await venue.refuses(400, 'PUT cameras/grass', { text: '' })).toMatch('as the body');
  expect(await venue.refuses(404, 'PUT cameras/moon', camAt(1))).toMatch('There is no map moon');

  expect(await venue.must('GET cameras/grass')).toEqual(given);
  expect(await grassOf(venue)).toMatchObject({
    savedAt: expect.any(String),
    cameras: [{ x: 10, z: -30, headingDegrees: 225, panDegrees: 90 }],
  });
  expect(await venue.must('DELETE cameras/grass')).toEqual(shipped);
  expect(await venue.must('GET cameras/grass')).toEqual(shippedFile);

  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  const cockpit = await TestScreen.paired(venue);
  const written = { map: 'grass', text: camAt(20), base: String(shippedFile) };
  expect((await cockpit.call('PUT cameras', written)).status).toBe(403);
  expect((await camera.call('PUT cameras', written)).status).toBe(200);
  expect((await camera.call('PUT cameras', { ...written, text: '[camera0' })).body.line).toBe(1);
  expect(String(await venue.must('GET cameras/grass'))).toBe(written.text);

  const { items } = await venue.must<List<LogEntry>>('GET log?search=Grass');
  expect(items.map(({ who, what }) => `${who}: ${what}`)).toEqual([
    'Live cam (station): Wrote 1 camera for Grass',
    'Tester (token): Went back to the shipped 16 cameras for Grass',
    'Tester (token): Uploaded 1 camera for Grass',
  ]);
});

test('a ship cannot write over cameras that it has not seen, and may repeat itself', async () => {
  const venue = await TestConsole.open();
  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  const write = async (text: string, base: string): Promise<number> =>
    (await camera.call('PUT cameras', { map: 'grass', text, base })).status;
  await venue.must('PUT cameras/grass', camAt(2));
  expect(await write(camAt(3), camAt(1))).toBe(409);
  expect(String(await venue.must('GET cameras/grass'))).toBe(camAt(2));

  const sameAsUploaded = camAt(2).replace('tranx=2', 'tranx=2.0');
  expect(await write(camAt(3), sameAsUploaded)).toBe(200);
  expect(await write(camAt(3), sameAsUploaded)).toBe(200);
});

test('a mission has the cameras of its load, through a choice, an amendment and restarts', async () => {
  const venue = await TestConsole.open();
  const [first, second] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const camerasOf = (id: number): Promise<unknown> => venue.must(`GET missions/${id}/cameras`);
  const hosts = [pod(first, 'Viper'), pod(second, 'Moth')];
  const { id, bayId } = await venue.must('POST missions', { hosts });
  await venue.must('PUT cameras/grass', camAt(1));
  await venue.must(`POST missions/${id}/load`);
  await venue.must('PUT cameras/grass', camAt(2));
  expect((await first.hears('egg')).files.content['grass.cam']).toBe(camAt(1));
  const asLoaded = { cameras: [{ x: 1 }] };

  await venue.must(`PATCH bays/${bayId}`, { pilotsMayChoose: true });
  expect((await first.call('POST choice', { experience: 'veteran' })).status).toBe(204);
  expect(await camerasOf(id)).toMatchObject(asLoaded);
  await venue.must(`POST missions/${id}/go-without`, { address: second.address });
  expect(await camerasOf(id)).toMatchObject(asLoaded);
  await venue.stop();
  await venue.start();
  expect(await camerasOf(id)).toMatchObject(asLoaded);

  await eventually(() => venue.must(`POST missions/${id}/launch`));
  await eventually(() =>
    venue.must(`POST missions/${id}/latecomer`, { stationId: second.id, callsign: 'Late' }),
  );
  await venue.stop();
  await venue.start();
  expect(await camerasOf(id)).toMatchObject(asLoaded);

  const { missionId } = await venue.must<Trial>('POST trials', {});
  expect(await camerasOf(missionId)).toMatchObject({ cameras: [{ x: 2 }] });
});
