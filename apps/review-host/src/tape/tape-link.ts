// The console's routes for a station that renders tapes.
import { tapeOfferSchema, type Encoder, type TapeJob } from '@podbay/formats';
import { fetchFromConsole } from '../console-fetch';

const TIMEOUT_MS = 15_000;

/** A call throws when the console is out of reach, or has taken the job away. */
export interface TapeLink {
  claim(format: Encoder): Promise<TapeJob | null>;
  report(job: TapeJob, progress: number): Promise<unknown>;
  release(job: TapeJob, fault: string | null): Promise<unknown>;
  /** Its transfers end when the signal is aborted. */
  filesOf(job: TapeJob, signal: AbortSignal): JobFiles;
}

export interface JobFiles {
  readSpool(): Promise<ArrayBuffer>;
  readPart: (part: number) => Promise<ArrayBuffer>;
  keepPart(part: number, video: Blob): Promise<unknown>;
  keepTape(video: Blob, seconds: number): Promise<unknown>;
}

export function tapeLink(authorization: string): TapeLink {
  const tell = (method: string, path: string, body: object): Promise<Response> =>
    fetchFromConsole(
      `/api/station/tapes${path}`,
      { authorization, 'content-type': 'application/json' },
      { method, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) },
    );

  return {
    claim: async (format) =>
      tapeOfferSchema.parse(await (await tell('POST', '', { format })).json()).job,
    report: ({ lease }, progress) => tell('PUT', `/${lease}/progress`, { progress }),
    release: ({ lease }, fault) => tell('POST', `/${lease}/release`, { fault }),
    filesOf({ lease, missionId }, signal) {
      const own = `/api/station/tapes/${lease}`;
      const get = async (path: string): Promise<ArrayBuffer> =>
        (await fetchFromConsole(path, { authorization }, { signal })).arrayBuffer();
      const put = (path: string, body: Blob): Promise<Response> =>
        fetchFromConsole(path, { authorization }, { method: 'PUT', body, signal });
      return {
        readSpool: () => get(`/api/spools/${missionId}`),
        readPart: (part) => get(`${own}/parts/${part}`),
        keepPart: (part, video) => put(`${own}/parts/${part}`, video),
        keepTape: (video, seconds) => put(`${own}/file?seconds=${seconds}`, video),
      };
    },
  };
}
