// Makes Division's text files for tests.

export function divisionFile(...lines: string[]): Uint8Array {
  return new TextEncoder().encode(['DIV-VIZ2', ...lines, ''].join('\n'));
}

/** An object named `crate`: a cube of 1 m on its base, in 12 triangles. */
export function makeVgf(material = 'yard:wood'): Uint8Array {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
    const [x, y, z] = [(corner & 1) - 0.5, (corner >> 1) & 1, (corner >> 2) - 0.5];
    return `{ ${x}, ${y}, ${z}, ${x}, ${y - 0.5}, ${z}, ${x + z}, ${y} }`;
  });
  return divisionFile(
    'HEADER (VERSION=2:07; FILETYPE=GEOMETRY) {}',
    'OBJECT (NAME=crate) {',
    `GEOGROUP (F_MATERIAL="${material}"; VERTEX=NORMALS, 2D_TEXTURE) {`,
    `PMESH { VERTEX_POOL { ${corners.join(' ')} }`,
    'CONNECTION_LIST (PCOUNT=4) {',
    '{0, 2, 3, 1} {4, 5, 7, 6} {0, 1, 5, 4} {2, 6, 7, 3} {0, 4, 6, 2} {1, 3, 7, 5}',
    '} } } }',
  );
}

/** What `makeVgf` needs, as `yard.vmf`. */
export function makeVmf(image?: string): Uint8Array {
  const texture = image ? `MAP { "${image}" }` : '';
  return divisionFile(`MATERIAL (NAME=wood) { DIFFUSE { 0.8, 0.6, 0.4 } ${texture} }`);
}
