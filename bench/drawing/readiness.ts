// How soon a real pod and a real live cam are ready: each by itself, and both on the one machine.
import { itemAt, type StationRole } from '@podbay/formats';
import type { Screens, Sortie } from '../../e2e/support/screens';
import { report } from '../progress';
import { Table } from '../table';

declare const eggArrivedMs: number | undefined;

export type WithScreens = <T>(
  roles: readonly StationRole[],
  use: (screens: Screens) => Promise<T>,
) => Promise<T>;

/** In seconds. */
interface Loading {
  eggToReady: number;
  requestToReady: number;
  requestToPicture: number;
}

export async function measureReadiness(
  withScreens: WithScreens,
  sorties: readonly Sortie[],
): Promise<void> {
  const time = (...roles: StationRole[]): Promise<Loading[]> =>
    withScreens(roles, async (screens) => {
      const loadings = [];
      for (const sortie of sorties) {
        report(`Loading ${sortie.map} on: ${roles.join(', ')}`);
        loadings.push(await timeLoading(screens, sortie));
      }
      return loadings;
    });
  const [pod, camera, both] = [
    await time('pod'),
    await time('camera'),
    await time('pod', 'camera'),
  ];

  const table = new Table('Seconds until ready', [
    { title: 'Map' },
    { title: 'A pod, from its egg', atMost: 3, decimals: 1 },
    { title: 'A live cam, from its egg', atMost: 3, decimals: 1 },
    { title: 'Both on one machine, from the request', decimals: 1 },
    { title: 'Their first picture', decimals: 1 },
  ]);
  sorties.forEach(({ map }, at) => {
    const { requestToReady, requestToPicture } = itemAt(both, at);
    const alone = [pod, camera].map((loadings) => itemAt(loadings, at).eggToReady);
    table.add(`\`${map}\``, ...alone, requestToReady, requestToPicture);
  });
  table.print();
}

async function timeLoading(screens: Screens, sortie: Sortie): Promise<Loading> {
  const worker = itemAt(itemAt(screens.all, 0).page.workers(), 0);
  await worker.evaluate(watchForEgg);
  await screens.schedule(sortie);
  const requestMs = Date.now();
  await screens.command('load');
  await screens.ready();
  const readyMs = Date.now();
  await screens.drawn();
  const pictureMs = Date.now();
  const eggMs = await worker.evaluate(() => eggArrivedMs);
  if (eggMs === undefined) throw new Error('The egg was not seen to arrive');
  await screens.command('abort');
  return {
    eggToReady: (readyMs - eggMs) / 1000,
    requestToReady: (readyMs - requestMs) / 1000,
    requestToPicture: (pictureMs - requestMs) / 1000,
  };
}

/** Runs in a station's Worker, and notes when it comes to parse its next egg. */
function watchForEgg(): void {
  const { parse } = JSON;
  Object.assign(globalThis, { eggArrivedMs: undefined });
  JSON.parse = (text, reviver): unknown => {
    if (text.startsWith('["message",{"type":"egg"')) {
      Object.assign(globalThis, { eggArrivedMs: Date.now() });
      JSON.parse = parse;
    }
    return parse(text, reviver);
  };
}
