// Only `make bench` installs these, so the type check goes without their types.
declare module "@colyseus/*";
declare module "boardgame.io/*";
declare module "socket.io-client";
