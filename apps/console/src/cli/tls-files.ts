// Reads `--tls-cert` and `--tls-key`.
import { tlsOf, type Tls } from '../server/http/tls';
import { readText } from './files';

export interface TlsFiles {
  tlsCert?: string;
  tlsKey?: string;
}

export function readTls({ tlsCert, tlsKey }: TlsFiles): Tls | undefined {
  if (tlsCert === undefined || tlsKey === undefined) return undefined;
  return tlsOf(
    { file: tlsCert, text: readText(tlsCert) },
    { file: tlsKey, text: readText(tlsKey) },
  );
}
