// The builds of the browser apps that this console came with.
import { Injectable } from '@nestjs/common';
import { buildOf, STATION_ROLES } from '@podbay/formats';
import { existsSync, readFileSync } from 'node:fs';
import { shippedPath } from '../../shipped';

@Injectable()
export class Builds {
  /** Read at the start, since an update replaces the files while the old console still runs. */
  private readonly own = STATION_ROLES.map((app) => shippedPath('dist', 'web', app, 'index.html'))
    .filter((page) => existsSync(page))
    .map((page) => buildOf(readFileSync(page, 'utf8')));

  /** A headless station has no build, and is judged by its wire alone. */
  isOutdated(build: string | undefined): boolean {
    return build !== undefined && !this.own.includes(build);
  }
}
