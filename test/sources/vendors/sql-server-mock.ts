import { createServer } from 'node:net';
import { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { listen } from '../../listen.ts';
import { PASSWORD } from './engine-calls.ts';
import { script } from './mock-answers.ts';

const [BATCH, REPLY, ATTENTION, LOGIN, PRELOGIN] = [1, 4, 6, 16, 18];
const u16 = (value) => Buffer.from([value & 255, value >> 8]);
const u32 = (value) => Buffer.concat([u16(value & 0xffff), u16(value >>> 16)]);
const wide = (text) => Buffer.from(text, 'utf16le');
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const sized = (token, body) => bytes([token], u16(body.length), body);
const done = (status = 0) => bytes([0xfd], u16(status), Buffer.alloc(10));
const LOGIN_ACK = sized(0xad, bytes([1, 0x74, 0, 0, 4, 0, 16, 0, 0, 0]));
const NVARCHAR = bytes(Buffer.alloc(6), [0xe7], u16(8000), [9, 4, 208, 0, 52, 0]);

const error = (number, text) =>
  sized(0xaa, bytes(u32(number), [1, 16], u16(text.length), wide(text), Buffer.alloc(6)));
const cell = (text) => (text === null ? u16(0xffff) : bytes(u16(text.length * 2), wide(text)));
const row = (cells) => bytes([0xd1], ...cells.map(cell));
const head = (width) => bytes([0x81], u16(width), ...Array(width).fill(NVARCHAR));

function packets(type, body, isLast = true) {
  const parts = [];
  for (let at = 0; at < body.length; at += 4000) {
    const part = body.subarray(at, at + 4000);
    const status = isLast && at + 4000 >= body.length ? 1 : 0;
    parts.push(bytes([type, status], u16(part.length + 8).reverse(), [0, 0, 1, 0], part));
  }
  return Buffer.concat(parts);
}

function messages(onMessage) {
  let pending = Buffer.alloc(0);
  let parts = [];
  return (data) => {
    pending = bytes(pending, data);
    while (pending.length >= 8 && pending.length >= pending.readUInt16BE(2)) {
      const [type, status] = pending;
      parts.push(pending.subarray(8, pending.readUInt16BE(2)));
      pending = pending.subarray(pending.readUInt16BE(2));
      if (!(status & 1)) continue;
      const body = Buffer.concat(parts);
      parts = [];
      onMessage(type, body);
    }
  };
}

/** TDS 7 sends the handshake inside its own packets, and what follows bare. */
function startTls(socket, { key, cert }) {
  let isSecure = false;
  const inner = new Duplex({
    read() {},
    write: (data, _, next) => socket.write(isSecure ? data : packets(PRELOGIN, data), next),
  });
  const unwrap = messages((_, body) => inner.push(body));
  socket.removeAllListeners('data').on('data', (data) => {
    isSecure ||= data[0] !== PRELOGIN;
    (isSecure ? (bare) => inner.push(bare) : unwrap)(data);
  });
  return new TLSSocket(inner, { isServer: true, key, cert }).on('error', () => {});
}

function readLogin(body) {
  const field = (at) => body.subarray(body.readUInt16LE(at)).subarray(0, body[at + 2] * 2);
  const password = field(44).map((byte) => (((byte ^ 0xa5) << 4) | ((byte ^ 0xa5) >> 4)) & 255);
  return {
    user: field(40).toString('utf16le'),
    password: Buffer.from(password).toString('utf16le'),
    database: field(68).toString('utf16le'),
    isNtlm: body.includes('NTLMSSP'),
    isEntra: body.includes(wide(PASSWORD)),
  };
}

/**
 * Enough of TDS for the real driver, with every column as nvarchar. An answer is rows,
 * `{ error, text }`, 'endless', 'silence', or 'drop' to cut the connection after a row.
 */
export async function mockSqlServer(answers, tls = undefined) {
  const { asked, answer } = script(answers);
  const mock = { asked, logins: [], cancels: 0, isBlocked: false, port: 0 };

  function serve(socket) {
    let stream = socket;
    let running = '';
    const reply = (...tokens) => stream.write(packets(REPLY, Buffer.concat(tokens)));
    const pour = () => {
      const some = packets(REPLY, bytes(...Array(50).fill(row(['x'.repeat(500)]))), false);
      while (running === 'endless' && !mock.isBlocked) mock.isBlocked = !stream.write(some);
      stream.once('drain', () => {
        mock.isBlocked = false;
        if (running === 'endless') pour();
      });
    };
    const handlers = {
      [PRELOGIN]() {
        reply(bytes([1, 0, 6, 0, 1, 0xff, tls ? 1 : 2]));
        if (tls) stream = startTls(socket, tls).on('data', messages(handle));
      },
      [LOGIN](body) {
        const login = readLogin(body);
        mock.logins.push(login);
        const refusal = [error(18456, `Login failed for user '${login.user}'.`), done(2)];
        if (login.password !== PASSWORD && !login.isEntra) reply(...refusal);
        else if (login.database !== 'clinic') reply(error(4060, 'Cannot open it.'), ...refusal);
        else reply(LOGIN_ACK, login.isEntra ? bytes([0xae, 2], u32(0), [0xff]) : bytes(), done());
      },
      [BATCH](body) {
        const sql = body.subarray(body.readUInt32LE(0)).toString('utf16le');
        if (/isolation level|set language/.test(sql))
          return reply(error(104409, 'Not supported.'), done(2));
        if (sql.startsWith('set ')) return reply(done());
        const result = answer(sql);
        if (result.error) return reply(error(result.error, result.text), done(2));
        if (Array.isArray(result)) {
          return reply(head(result[0]?.length ?? 1), ...result.map(row), done());
        }
        running = result;
        if (result === 'silence') return;
        stream.write(packets(REPLY, bytes(head(1), row(['first'])), false));
        return result === 'drop' ? socket.end() : pour();
      },
      [ATTENTION]() {
        mock.cancels += 1;
        if (running) reply(done(2));
        running = '';
        reply(done(0x20));
      },
    };
    const handle = (type, body) => handlers[type](body);
    socket.on('data', messages(handle));
  }

  mock.port = await listen(createServer(serve));
  return mock;
}
