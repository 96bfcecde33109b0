// Draws pictures off the page's thread. Each has a context of its own, and takes it with it.
import { createRenderer } from '../scene/graphics';
import { cropToSubject } from './crop';
import { arrangeSet } from './sets';
import type { Outcome, Sitting, Want } from './subject';

addEventListener('message', ({ data }: MessageEvent<Sitting>) => {
  const answer = (outcome: Outcome): void => postMessage(outcome);
  draw(data).then(
    (picture) => answer({ picture }),
    (error: Error) => answer({ fault: error.message }),
  );
});

function askPage(sha256: string): Promise<Uint8Array | null> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => {
      port1.close();
      resolve(data);
    };
    postMessage({ wants: sha256 } satisfies Want, { transfer: [port2] });
  });
}

async function draw(sitting: Sitting): Promise<Blob> {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('webgl2', { stencil: true });
  if (!context) throw new Error('This browser has no WebGL 2.');
  const renderer = createRenderer({ canvas, context });
  try {
    const { scene, camera, backdrop, width, height } = await arrangeSet(sitting, askPage);
    renderer.setSize(width, height, false);
    renderer.setClearColor(backdrop ?? 0, backdrop ? 1 : 0);
    renderer.render(scene, camera);
    const picture = await (backdrop
      ? canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 })
      : cropToSubject(canvas).convertToBlob());
    // A blank picture must not be kept.
    if (context.isContextLost()) throw new Error('The graphics driver was reset.');
    return picture;
  } finally {
    renderer.dispose();
    renderer.forceContextLoss();
  }
}
