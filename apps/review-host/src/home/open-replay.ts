// Opens a spool for the player, at the moment and on the pilot that the page's address names.
import { cueOf, PlayerControl } from '../player';
import { Replay } from '../replay';

/** @throws InputError */
export function openReplay(spool: Uint8Array): PlayerControl {
  const replay = new Replay(spool, 'The replay', () => performance.now());
  const control = new PlayerControl(replay);
  control.goTo({ ...cueOf(location.search), pilot: linkedPilotOf(control) });
  return control;
}

/** A score sheet names a pilot by seat when their callsign would make its code too fine to scan. */
export function linkedPilotOf(control: PlayerControl | null): string | undefined {
  const seat = new URLSearchParams(location.search).get('seat');
  const seats = control?.replay.playback.mission.seats;
  return cueOf(location.search).pilot ?? seats?.find(({ index }) => `${index}` === seat)?.callsign;
}

export function titleOf({ replay }: PlayerControl): string {
  const { scenario, map } = replay.playback.mission;
  return `${scenario.title} · ${map.title}`;
}
