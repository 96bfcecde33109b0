// Who the live cam follows, and from where.
export {};
