// The RIO board, which carries a pod's own controls and lights its soft keys.
export * from './driver';
