// Flies a free camera by mouse and touch.
import type { FreeCamera } from '@podbay/sim';
import type { GestureListener } from './gestures';

/** For a slide across the picture's whole height, and for a pinch to twice the size. */
const METRES = { slide: 90, pinch: 60 };

export function flightGestures(
  camera: () => FreeCamera | null,
  heightPixels: () => number,
): GestureListener {
  return {
    drag: ({ x, y }) => camera()?.drag(x / heightPixels(), y / heightPixels()),
    slide: ({ x, y }) =>
      camera()?.shove({
        right: (-x / heightPixels()) * METRES.slide,
        up: (y / heightPixels()) * METRES.slide,
      }),
    zoom: (factor) => camera()?.shove({ forward: Math.log2(factor) * METRES.pinch }),
  };
}
