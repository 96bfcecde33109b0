// A brush for tests. It paints nothing, and measures each letter as an em and each accent as a third.
import type { Brush } from './paint';

export function testBrush(): Brush {
  const brush = {
    font: '',
    measureText(text: string): Partial<TextMetrics> {
      const size = Number(/([\d.]+)px/.exec(brush.font)?.[1]);
      const accents = Math.max(0, ...(text.match(/\p{M}+/gu) ?? []).map(({ length }) => length));
      return {
        width: size * (text.match(/[^\p{M}\p{Cf}]/gu)?.length ?? 0),
        actualBoundingBoxAscent: size * (0.7 + accents / 3),
        actualBoundingBoxDescent: 0,
      };
    },
  };
  const nothing = (): undefined => undefined;
  return new Proxy(brush, {
    get: (own, key): unknown => Reflect.get(own, key) ?? nothing,
  }) as unknown as Brush;
}
