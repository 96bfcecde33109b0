// The bytes of a pod's two serial lines: the RIO board's and the sign's.
export * from './rio-codec';
export * from './sign-codec';
