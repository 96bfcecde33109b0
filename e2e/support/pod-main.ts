// What a `PodProcess` runs: one headless pod, which tells its parent the code that it shows.
import { botFor } from '@podbay/sim';
import { dialConsole } from '@podbay/station';

const [url = '', secret = ''] = process.argv.slice(2);

dialConsole(
  url,
  { secret },
  { pilotFor: botFor, onStatus: ({ pairingCode }) => pairingCode && process.send?.(pairingCode) },
);
process.on('disconnect', () => process.exit());
