// The differences between two versions of a map's cameras, camera by camera.
import { writeCam, type CamFile, type TracksideCamera } from '@podbay/formats';

export function countChanges(before: CamFile, after: CamFile): number {
  const changed = [...lacking(before, after), ...lacking(after, before)];
  return new Set(changed.map(({ id }) => id)).size;
}

/**
 * Makes the changes from `before` to `after` in a file that may have moved on since. It takes out
 * no camera that someone else has made or altered: an edit of one stands beside it, with a new id.
 */
export function reapplied(before: CamFile, after: CamFile, newer: CamFile): CamFile {
  const gone = new Set(lacking(before, after).map(pageOf));
  const made = lacking({ ...after, cameras: lacking(after, before) }, newer);
  const kept = newer.cameras.flatMap((camera) =>
    gone.has(pageOf(camera)) ? made.filter(({ id }) => id === camera.id) : [camera],
  );
  let lastId = Math.max(...[...newer.cameras, ...made].map(({ id }) => id));
  const isTaken = ({ id }: TracksideCamera): boolean => kept.some((other) => other.id === id);
  const added = made
    .filter((camera) => !kept.includes(camera))
    .map((camera) => (isTaken(camera) ? { ...camera, id: ++lastId } : camera));
  const cameras = [...kept, ...added];
  // A `.cam` needs one camera.
  return cameras.length > 0 ? { ...newer, cameras } : newer;
}

/** The cameras of one file that another does not have exactly. */
function lacking({ cameras }: CamFile, other: CamFile): TracksideCamera[] {
  const pages = new Set(other.cameras.map(pageOf));
  return cameras.filter((camera) => !pages.has(pageOf(camera)));
}

function pageOf(camera: TracksideCamera): string {
  return writeCam({ cameras: [camera], extras: [] });
}
