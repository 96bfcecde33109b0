import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../input-error';
import { CAMERA_TYPES } from './cam';
import { readCam } from './read-cam';
import { writeCam } from './write-cam';

const ONE = `[camera0]
cameraID=7
cameraType=AlwaysSeesCameraType
tranx=10
trany=20.5
tranz=-30
quatx=0
quaty=0.6
quatz=0
quatw=0.8
minYawClamp=-1
maxYawClamp=2
minPitchClamp=-0.5
maxPitchClamp=0.25
`;
const read = (text) => readCam(text, 'yard.cam');

describe('a .cam', () => {
  it('has a camera on each page', () => {
    expect(read(ONE)).toEqual({
      cameras: [
        {
          id: 7,
          type: 'AlwaysSeesCameraType',
          position: { x: 10, y: 20.5, z: -30 },
          quaternion: { x: 0, y: 0.6, z: 0, w: 0.8 },
          yawClamp: { minRadians: -1, maxRadians: 2 },
          pitchClamp: { minRadians: -0.5, maxRadians: 0.25 },
          extras: [],
        },
      ],
      extras: [],
    });
  });

  it('reads the same as another tool might save it', () => {
    const saved = ONE.toUpperCase().replace('X=0', 'X = -0.000000').replaceAll('\n', '\r\n');
    expect(read(`\uFEFFThe yard\r\n/*\r\ncameraID=1\r\n*/${saved}`)).toEqual(read(ONE));
  });

  it('writes back unknown pages, unknown keys and repeated keys', () => {
    const text = `${ONE}lens=35\nlens=50\ntranx=11\n\n[notes]\nby="A // B"\n`;
    expect(read(text).cameras[0].position.x).toBe(10);
    expect(writeCam(read(text))).toBe(text);
  });

  it('numbers its pages from 0 when a camera has gone, and keeps the ids and lines of the rest', () => {
    const second = `${ONE.replace('ID=7', 'ID=9')}lens=35\n`;
    const { cameras } = read(ONE + second.replace('camera0', 'camera1'));
    expect(writeCam({ cameras: cameras.slice(1), extras: [] })).toBe(second);
  });

  it('reads back whatever cameras were written', () => {
    const number = (max) => fc.double({ min: -max, max, noNaN: true }).map((value) => value + 0);
    const clamp = fc
      .tuple(number(6), number(6))
      .map((ends) => ({ minRadians: Math.min(...ends), maxRadians: Math.max(...ends) }));
    const camera = fc.record({
      id: fc.nat(),
      type: fc.constantFrom(...CAMERA_TYPES),
      position: fc.record({ x: number(1e4), y: number(1e4), z: number(1e4) }),
      quaternion: fc
        .record({ x: number(1), y: number(1), z: number(1), w: number(1) })
        .filter((parts) => Math.hypot(...Object.values(parts)) > 0.01),
      yawClamp: clamp,
      pitchClamp: clamp,
      extras: fc.array(fc.record({ key: fc.constant('note'), value: fc.string() })),
    });
    fc.assert(
      fc.property(
        fc.uniqueArray(camera, { selector: ({ id }) => id, minLength: 1, maxLength: 4 }),
        (cameras) => {
          expect(read(writeCam({ cameras, extras: [] })).cameras).toEqual(cameras);
        },
      ),
      { seed: 1995, numRuns: 50 },
    );
  });

  it.each([
    ['tranz=-30\n', '', '1: [camera0] expected a value for tranz'],
    ['ID=7', 'ID=1.5', '2: cameraID: expected a whole number of at least 0'],
    ['AlwaysSees', 'Crane', '3: unknown cameraType "CraneCameraType"; expected one of: Default'],
    ['20.5', '20,5', '5: trany: expected a number, found "20,5"'],
    [/0\.[68]/g, '0', '10: quatx, quaty, quatz and quatw are all 0'],
    [/0\.[68]/g, '1e-200', '10: quatx, quaty, quatz and quatw are all 0'],
    ['Clamp=-1', 'Clamp=3', '11: minYawClamp: expected no more than maxYawClamp, which is 2'],
    ['Clamp=2', 'Clamp=90', '12: maxYawClamp: expected radians'],
    ['-0.5', '0.5', '13: minPitchClamp: expected no more than maxPitchClamp'],
    [/$/, ONE.replace('0]', '1]'), '16: cameraID: expected an id that [camera0] does not have'],
    ['camera0', 'camra0', "1: [camra0] has a camera's keys; expected a name such as [camera0]"],
    [/$/, ONE.replace('camera0', 'cam 1'), "15: [cam 1] has a camera's keys"],
    [/$/, ONE.replace('ID=7', 'ID=8'), '16: [camera0] has a second cameraID'],
    [/^/, ONE.replace('[camera0]', 'camera1'), '2: expected a page such as [camera0] above'],
    [/.*/s, '', '1: this has no cameras'],
    [/.*/s, 'A shopping list\n[notes]\nby=me', '1: this has no cameras'],
  ])('is refused with its line when %s becomes %j', (good, bad, message) => {
    const reading = () => read(ONE.replace(good, bad));
    expect(reading).toThrow(InputError);
    expect(reading).toThrow(`yard.cam:${message}`);
  });
});
