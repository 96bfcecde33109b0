// The content that the venue's missions choose from.
import { Injectable } from '@nestjs/common';
import { Content, readCatalog, type Catalog, type ContentFiles } from '@podbay/formats';
import { createHash } from 'node:crypto';
import { readShippedContent } from '../../shipped';

@Injectable()
export class Library {
  readonly files: ContentFiles = readShippedContent();
  readonly catalog: Catalog = readCatalog(new Content(this.files));
  /** It changes whenever any of the content does. */
  readonly hash: string = createHash('sha256').update(JSON.stringify(this.files)).digest('hex');

  /** With the venue's own `.cam` for a map, if it has one, in place of the shipped one. */
  filesWith(map: string, cam: string | null): ContentFiles {
    return cam === null ? this.files : { ...this.files, [`${map}.cam`]: cam };
  }
}
