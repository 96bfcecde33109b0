// A spectator: one who is sent a mission, and has no place in its room.
export * from './chunk-reader';
export * from './dial-watch';
