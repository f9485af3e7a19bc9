// Loaded before the command. It halts the process at the first statement, or new or moved file, that
// matches HALT_AT, and says so, so that a test can kill it at that very point. With HALT_WITH, the
// process gets that signal there instead.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { Socket } = require('node:net');

// The native module's own functions cannot be replaced, so the command gets a copy of it.
const native = require('@duckdb/node-bindings');
const duckDb = Object.fromEntries(Object.getOwnPropertyNames(native).map((it) => [it, native[it]]));
require.cache[require.resolve('@duckdb/node-bindings')].exports = duckDb;

const point = new RegExp(process.env.HALT_AT);

for (const [owner, name, at] of [
  [fs, 'renameSync', 0],
  [fs, 'linkSync', 0],
  [fs, 'createWriteStream', 0],
  [Socket.prototype, 'write', 0],
  [duckDb, 'query', 1],
]) {
  const real = owner[name];
  owner[name] = function (...args) {
    const isThere = point.test(String(args[at]));
    if (isThere && process.env.HALT_WITH) process.kill(process.pid, process.env.HALT_WITH);
    else if (isThere) {
      fs.writeSync(1, 'halted');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    return real.apply(this, args);
  };
}
syncBuiltinESMExports();
