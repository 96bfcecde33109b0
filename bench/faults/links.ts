// How soon the console notices a host that has gone, and how soon that host's mech is back.
import { FrailBay, SEATS, until } from '../../e2e/support/frail-bay';
import type { Figure } from './figure';

const NOTICE_SECONDS = 3;
const RETURN_SECONDS = 5;
const HUNG_BOTS_RETURN_SECONDS = 10;

export async function measure(): Promise<Figure[]> {
  const bay = await FrailBay.launch();
  try {
    const pods = await Promise.all([failCable(bay), failProcess(bay)]);
    return [...pods.flat(), ...(await failBotHost(bay))];
  } finally {
    await bay.close();
  }
}

async function failCable(bay: FrailBay): Promise<Figure[]> {
  const { cable } = bay;
  const figures: Figure[] = [];
  for (const [fault, fail] of [
    ["A pod's connection is reset", () => cable.cut()],
    ["A pod's link goes dead", () => cable.blackHole()],
  ] as const) {
    const { calls } = cable;
    fail();
    figures.push(await noticed(bay, fault, SEATS.cabled));
    // The worst time to mend it is when the pod has just dialled in vain.
    await until(() => cable.calls > calls);
    cable.resume();
    figures.push(await back(bay, `${fault}, and is mended`, SEATS.cabled));
  }
  return figures;
}

async function failProcess(bay: FrailBay): Promise<Figure[]> {
  bay.apart.freeze();
  const stopped = await noticed(bay, 'A pod hangs (SIGSTOP)', SEATS.apart);
  bay.apart.thaw();
  return [stopped, await back(bay, 'A pod hangs, and goes on', SEATS.apart)];
}

async function failBotHost(bay: FrailBay): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [fault, signal, mostSeconds] of [
    ['The bot host is killed', 'SIGKILL', RETURN_SECONDS],
    ['The bot host hangs', 'SIGSTOP', HUNG_BOTS_RETURN_SECONDS],
  ] as const) {
    bay.signalBotHost(signal);
    // What the old one said may still be on its way to the live cam.
    const replaced = until(async () => (await bay.view()).warnings.length > 0)
      .then(() => until(async () => (await bay.view()).warnings.length === 0))
      .then(() => bay.flies(SEATS.bot));
    figures.push(await timed(fault, 'flying again', mostSeconds, replaced));
  }
  return figures;
}

function noticed(bay: FrailBay, fault: string, seat: number): Promise<Figure> {
  const isOffline = async (): Promise<boolean> => !(await bay.isOnline(seat));
  return timed(fault, 'noticed', NOTICE_SECONDS, until(isOffline));
}

function back(bay: FrailBay, fault: string, seat: number): Promise<Figure> {
  return timed(fault, 'flying again', RETURN_SECONDS, bay.flies(seat));
}

async function timed(
  fault: string,
  what: string,
  mostSeconds: number,
  done: Promise<void>,
): Promise<Figure> {
  const startMs = performance.now();
  await done;
  const seconds = (performance.now() - startMs) / 1000;
  const figure = `${what} in ${seconds.toFixed(1)} s`;
  return { fault, figure, target: `${mostSeconds} s`, met: seconds <= mostSeconds };
}
