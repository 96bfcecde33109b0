// Reads a `.cam`. Unlike other content it may come from other tools, so what is unknown is kept.
import type { Content } from '../content/content';
import { InputError } from '../input-error';
import { uncommentedLines, type Entry } from '../notation/notation';
import { NotationReader, type PageReader } from '../notation/reader';
import { CAMERA_TYPES, type CamFile, type Clamp, type TracksideCamera } from './cam';

/** A whole turn, rounded up. A clamp beyond it was written in degrees. */
const MAX_CLAMP_RADIANS = 6.3;
/** A shorter one is 0 but for rounding. */
const MIN_QUATERNION_LENGTH = 1e-6;
/** Anywhere but on a camera's page, one of these shows that a camera would go unread. */
const CAMERA_KEY = /^(cameraID|cameraType|(min|max)(Yaw|Pitch)Clamp)\s*(=|$)/i;

/** @throws InputError */
export function readCam(text: string, file: string): CamFile {
  const reader = new NotationReader(text, file);
  // The notation takes whatever stands above the first page for a title.
  for (const { code, line } of uncommentedLines(text, file)) {
    if (line === reader.pages[0]?.place.line) break;
    if (CAMERA_KEY.test(code)) {
      throw new InputError(`expected a page such as [camera0] above "${code}"`, { file, line });
    }
  }
  return readPages(reader);
}

/** A map with no `.cam` has none. */
export function readMapCameras(content: Content, map: string): TracksideCamera[] {
  return content.list('.cam').includes(map) ? readPages(content.open(`${map}.cam`)).cameras : [];
}

function readPages({ pages, file }: NotationReader): CamFile {
  const cam: CamFile = { cameras: [], extras: [] };
  const pageNames = new Map<number, string>();
  for (const page of pages) {
    if (!/^camera\s*\d+$/i.test(page.name)) {
      const entries = entriesOf(page);
      if (entries.some(({ key }) => CAMERA_KEY.test(key))) {
        throw page.fault("has a camera's keys; expected a name such as [camera0]");
      }
      cam.extras.push({ name: page.name, entries });
      continue;
    }
    const camera = readCamera(page);
    const holder = pageNames.get(camera.id);
    if (holder) throw page.get('cameraID').expected(`an id that [${holder}] does not have`);
    pageNames.set(camera.id, page.name);
    cam.cameras.push(camera);
  }
  if (cam.cameras.length > 0) return cam;
  throw new InputError('this has no cameras; expected a [camera0] page', { file, line: 1 });
}

function readCamera(page: PageReader): TracksideCamera {
  // Two pages of one name merge, so a page that was copied and not renumbered would be lost.
  const [, secondId] = page.all('cameraID');
  if (secondId) {
    const reason = `[${page.name}] has a second cameraID; give each camera a page name of its own`;
    throw new InputError(reason, secondId.place);
  }
  // Adding 0 turns the "-0.000" that C prints into the 0 that would be written back.
  const number = (key: string): number => page.get(key).number() + 0;
  const camera = {
    id: page.get('cameraID').integer({ min: 0 }),
    type: page.get('cameraType').choice(CAMERA_TYPES),
    position: { x: number('tranx'), y: number('trany'), z: number('tranz') },
    quaternion: { x: number('quatx'), y: number('quaty'), z: number('quatz'), w: number('quatw') },
    yawClamp: readClamp(page, 'Yaw'),
    pitchClamp: readClamp(page, 'Pitch'),
  };
  if (Math.hypot(...Object.values(camera.quaternion)) < MIN_QUATERNION_LENGTH) {
    const reason = 'quatx, quaty, quatz and quatw are all 0; expected a rotation, such as quatw=1';
    throw new InputError(reason, page.get('quatw').place);
  }
  return { ...camera, extras: unusedOf(page) };
}

function readClamp(page: PageReader, axis: 'Yaw' | 'Pitch'): Clamp {
  const radiansOf = (key: string): number => {
    const radians = page.get(key).number();
    if (Math.abs(radians) <= MAX_CLAMP_RADIANS) return radians + 0;
    throw page.get(key).expected('radians, and at most a whole turn either way');
  };
  const [min, max] = [`min${axis}Clamp`, `max${axis}Clamp`];
  const clamp = { minRadians: radiansOf(min), maxRadians: radiansOf(max) };
  if (clamp.minRadians <= clamp.maxRadians) return clamp;
  throw page.get(min).expected(`no more than ${max}, which is ${clamp.maxRadians}`);
}

/** Unknown keys, and the repeats of known ones. */
function unusedOf(page: PageReader): Entry[] {
  const unknown = new Set(page.unread().map(({ key }) => key));
  const seen = new Set<string>();
  return entriesOf(page).filter(({ key }) => {
    const isRepeat = seen.has(key.toLowerCase());
    seen.add(key.toLowerCase());
    return isRepeat || unknown.has(key);
  });
}

/** This counts as reading them, so a mission does not refuse them as strays. */
function entriesOf(page: PageReader): Entry[] {
  return page.all().map(({ key, text }) => ({ key, value: text }));
}
