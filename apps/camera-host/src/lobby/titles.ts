// What each thing that a lobby screen shows is called.
import type { Feature } from './what-is-on';

export function titleOf(feature: Feature): string {
  switch (feature.kind) {
    case 'own':
      return 'Stand by';
    case 'bay':
      return `Live from ${feature.bay.bayName}`;
    case 'reel':
      return feature.reel.isToday ? 'Today’s highlights' : 'Recent highlights';
    case 'fly-over':
      return 'Your mech is waiting';
  }
}
