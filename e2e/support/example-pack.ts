// The example pack's folder, and every file in it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const EXAMPLE = 'examples/lanterns';
export const EXAMPLE_PATHS = readdirSync(EXAMPLE, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => join(parentPath, name));
