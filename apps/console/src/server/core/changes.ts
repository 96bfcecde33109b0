// Tells whoever shows or acts on the venue's state that it has changed. The signals carry nothing:
// listeners read the state afresh, so none can act on old news.
import { Injectable } from '@nestjs/common';
import { Subject } from 'rxjs';

@Injectable()
export class Changes {
  /** A stored station, bay, mission or setting changed, or a host came, went or changed state. */
  readonly state = new Subject<void>();
  /** Only readings changed: a clock, a live score, a round trip. */
  readonly readings = new Subject<void>();
  /** One of the staff changed something, so whatever a console has fetched may be stale. */
  readonly records = new Subject<void>();
  /** A request or a chore failed in a way that nothing explains, as one does on a damaged row. */
  readonly failures = new Subject<void>();
}
