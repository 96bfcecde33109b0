// The content that the venue's missions choose from.
import { Injectable } from '@nestjs/common';
import { Content, readCatalog, type Catalog, type ContentFiles } from '@podbay/formats';
import { readShippedContent } from '../../shipped';

@Injectable()
export class Library {
  readonly files: ContentFiles = readShippedContent();
  readonly catalog: Catalog = readCatalog(new Content(this.files));
}
