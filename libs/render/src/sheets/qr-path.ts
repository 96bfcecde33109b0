// A QR code as one SVG path, on a grid with a unit for each module.
import { create } from 'qrcode';

export interface QrPath {
  size: number;
  path: string;
}

export function qrPathOf(text: string): QrPath {
  const { size, data } = create(text, { errorCorrectionLevel: 'M' }).modules;
  const squares = [...data].map((isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  );
  return { size, path: squares.join('') };
}
