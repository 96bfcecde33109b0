// What each badge and patch looks like: an image, or a shape.
import type { AssetCard } from '../assets/card';
import { InputError } from '../input-error';
import { Value, type PageReader } from '../notation/reader';
import type { Content } from './content';
import { pictureMaterial, type Materials } from './materials';
import { isBareName, readPaintLines } from './paints';
import { readShapeOptions } from './shape-options';
import { findShape, readShapes, type Insignia, type Shape } from './shapes';

const IMAGE_EXTENSIONS = ['.png', '.tga', '.pcx', '.pcc'];

/** By name. Each lies flat in a square of 1 m, with its top toward -Z. @throws InputError */
export function readInsignia(
  content: Content,
  model: PageReader,
  materials: Materials,
): Record<Insignia, Map<string, Shape>> {
  const file = model.get('insignia');
  const shapes = readShapes(content.open(file), materials);
  const images = IMAGE_EXTENSIONS.flatMap((extension) =>
    content.list(extension).map((name) => ({ name, file: name + extension })),
  );

  const shapeOf = (kind: Insignia, listed: string, line: Value): Shape => {
    const name = `${kind}-${listed}`;
    if (!isBareName(line, kind)) {
      return line.name.endsWith('.shp')
        ? findShape(readShapes(content.open(line), materials), line, name)
        : decalOf(name, content.asset(line, 'image'));
    }
    const image = images.find((each) => each.name === name);
    if (image) return decalOf(name, content.asset(line, 'image', image.file));
    const shape = shapes.find((each) => each.name === name);
    if (shape) return shape;
    const expected = `an image such as ${name}.png, or a [shape ${name}] in ${file.name}`;
    throw new InputError(`the ${kind} "${listed}" needs ${expected}`, line.place);
  };
  const lines = readPaintLines(content);
  const shapesOf = (kind: Insignia): Map<string, Shape> =>
    new Map([...lines[kind]].map(([name, line]) => [name, shapeOf(kind, name, line)]));
  return { badge: shapesOf('badge'), patch: shapesOf('patch') };
}

/** It keeps the image's proportions. */
function decalOf(name: string, image: AssetCard<'image'>): Shape {
  const { width, height } = image.facts;
  const longest = Math.max(width, height);
  const [x, z] = [width / longest / 2, height / longest / 2];
  const outline = `decal outline ${[-x, -z, x, -z, x, z, -x, z].join(' ')}`;
  const line = new Value({ key: 'flat', value: outline, line: 1 }, image.file);
  const options = readShapeOptions(line, ['outline']);
  return {
    name,
    parts: [{ ...options, kind: 'flat', material: pictureMaterial(image) }],
    count: 1,
    triangles: 0,
  };
}
