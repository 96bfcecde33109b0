import {
  concatBytes,
  DEFAULT_BROADCAST,
  packOpening,
  RoomFrameCodec,
  WATCH_NAMESPACE,
  type LogFrame,
} from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { tuneIn } from './tune-in';

test('scores that overtake the end of the stream wait for it', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http);
  await once(http, 'listening');
  const arrival = once(server.of(WATCH_NAMESPACE), 'connection');
  const tuned = tuneIn({ url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` });
  onTestFinished(async () => {
    tuned.close();
    await server.close();
  });
  const [socket] = (await arrival) as [Socket];
  const codec = new RoomFrameCodec();
  const send = (id: number, frame: LogFrame): Promise<unknown> => {
    const head = codec.write({ kind: 'pong', id, roomTick: frame.tick });
    return socket.emitWithAck('chunks', concatBytes([head, codec.write(frame)]));
  };

  const { files } = missionOf([{}]);
  await socket.emitWithAck('opening', packOpening({ missionId: 1, stream: 'only', files }));
  await send(0, { kind: 'snapshot', tick: 0, roomTick: 0, epoch: 0, packets: [] });
  const scores = [{ name: 'Anvil' }];
  await socket.emitWithAck('guide', {
    settings: DEFAULT_BROADCAST,
    onAir: { missionId: 1, scores },
  });
  expect(tuned.feed.value?.missionId).toBe(1);
  expect(tuned.scores.value).toBeNull();

  await send(1, { kind: 'batch', tick: 6, packets: [{ kind: 'final', tick: 6, rows: [] }] });
  expect(tuned.scores.value).toEqual(scores);
});
