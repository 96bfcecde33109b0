// Runs the RIO driver on an open line, and makes the board one of the pod's devices while it is live.
import type { DisplayName, SoftKey, SoftKeyPlace } from '@podbay/sim';
import type { Ref } from 'vue';
import { HAT_LABELS } from '../../input/labels';
import { RioDriver, type RioState } from '../../rio';
import type { Devices, GuideRow } from '../devices';
import type { StationPage } from '../station-page';
import type { Session, Wire } from './serial-line';

type Lamps = (Pick<SoftKey, 'lamp'> | null)[];

export const RIO_DEVICE = 'RIO board';

const STEP_MS = 10;
const LIGHT_MS = 100;
/** The board has no button for a call, and no page of the comm display has a use for this key. */
const CALL_KEY: SoftKeyPlace = { display: 'comm', key: 7 };

const GUIDE: GuideRow[] = [
  { actions: ['forward'], label: 'Throttle' },
  { actions: ['reverse'], label: 'Throttle button' },
  { actions: ['turnLeft', 'turnRight'], label: 'Pedals' },
  { actions: ['aimLeft', 'aimRight', 'aimUp', 'aimDown'], label: 'Stick' },
  { actions: ['trigger1'], label: 'Trigger' },
  { actions: ['trigger2'], label: 'Stick button 2' },
  { actions: ['trigger3'], label: 'Stick button 3' },
  ...[...HAT_LABELS].map(([action, label]) => ({ actions: [action], label })),
  { actions: ['panic'], label: 'Panic button' },
  { actions: ['callOperator'], label: 'Last comm key' },
];

export function startRio(
  wire: Wire,
  station: StationPage,
  devices: Devices,
  state: Ref<RioState>,
): Session {
  const driver = new RioDriver();
  let detach: (() => void) | null = null;

  const setAttached = (isLive: boolean): void => {
    if (isLive === (detach !== null)) return;
    detach?.();
    detach = isLive
      ? devices.attach({ name: RIO_DEVICE, read: () => driver.takeControls(), guide: GUIDE })
      : null;
  };
  const step = (): void => {
    const output = driver.step(performance.now());
    if (output?.type === 'dtr') wire.setDtr(output.isHigh);
    if (output?.type === 'bytes') wire.write(output.bytes);
    state.value = driver.state;
    setAttached(driver.state === 'live');
  };
  const lampsOf = (display: DisplayName): Lamps => {
    const [panel, attributes] = [devices.panel.value, station.feed.value?.instruments?.attributes];
    const lamps: Lamps = panel && attributes ? [...panel.keysOf(display, attributes)] : [];
    const { isCalling, orders } = station.status.value;
    if (display === CALL_KEY.display)
      lamps[CALL_KEY.key] = { lamp: isCalling || orders?.helpCalled ? 'bright' : 'dim' };
    return lamps;
  };
  const press = (place: SoftKeyPlace): void => {
    if (place.display === CALL_KEY.display && place.key === CALL_KEY.key) station.callForHelp();
    else devices.pressSoftKey(place);
  };
  const timers = [setInterval(step, STEP_MS), setInterval(() => driver.light(lampsOf), LIGHT_MS)];
  step();

  return {
    receive(bytes) {
      driver.receive(bytes, performance.now()).forEach(press);
      step();
    },
    end() {
      timers.forEach(clearInterval);
      setAttached(false);
    },
  };
}
