// Names what the figures that follow were measured on.
import { cpus } from 'node:os';

export function printMachine(engine = `Node ${process.version}`): void {
  console.log(`${engine} on ${cpus().length} cores of ${cpus()[0]?.model}`);
}
