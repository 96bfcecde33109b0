// Hands out pictures: from the album when it has them, and otherwise drawn, one at a time.
import type { Album } from './album';
import { keyOf, type Subject } from './subject';

export interface PictureOrder {
  /** A picture that nobody wants any more is not started. */
  signal: AbortSignal;
  /** It goes ahead of those that wait. */
  urgent?: boolean;
}

export class Studio {
  private readonly waiting: (() => Promise<void>)[] = [];
  private isBusy = false;

  constructor(
    private readonly album: Album,
    private readonly draw: (subject: Subject) => Promise<Blob>,
  ) {}

  /** @throws Error, fit to show, or the signal's reason. */
  async picture(subject: Subject, { signal, urgent }: PictureOrder): Promise<Blob> {
    const key = keyOf(subject);
    const make = async (): Promise<Blob> => {
      signal.throwIfAborted();
      // An order ahead of this one may have been for the same picture.
      const kept = await this.album.find(key);
      if (kept) return kept;
      const picture = await this.draw(subject);
      this.album.keep(key, picture);
      return picture;
    };
    return (
      (await this.album.find(key)) ??
      new Promise((resolve, reject) => {
        this.waiting[urgent ? 'unshift' : 'push'](() => make().then(resolve, reject));
        if (!this.isBusy) void this.work();
      })
    );
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (let job = this.waiting.shift(); job; job = this.waiting.shift()) await job();
    this.isBusy = false;
  }
}
