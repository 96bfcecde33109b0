// A spectator: one who is sent a mission, and has no place in its room.
export * from './clip-reader';
export * from './dial-watch';
