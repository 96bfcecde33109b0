// Gives serial ports names that last. Electron's own id for a port is new at every start and replug.
import type { SerialPort as ElectronPort } from 'electron';
import type { SerialPort } from '../shell/desktop';

export type NamedPort = SerialPort & { portId: string };

/** A USB adapter is known by what it is, since its `ttyUSB0` or `COM3` depends on what came first. */
function identityOf({ vendorId, productId, serialNumber = '', portName }: ElectronPort): string {
  return vendorId ? `usb:${vendorId}:${productId}:${serialNumber}` : portName;
}

export function namePorts(ports: ElectronPort[]): NamedPort[] {
  const inOrder = ports.toSorted((a, b) =>
    a.portName.localeCompare(b.portName, 'en', { numeric: true }),
  );
  return inOrder.map((port) => {
    const { portId, portName, displayName } = port;
    const twins = inOrder.filter((other) => identityOf(other) === identityOf(port));
    return {
      portId,
      key: `${identityOf(port)}#${twins.indexOf(port)}`,
      label: displayName ? `${displayName} (${portName})` : portName,
    };
  });
}
