import { createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { loadDriver } from '../../../engines/load-driver.ts';
import { listen } from '../../listen.ts';
import { PASSWORD } from './engine-calls.ts';
import { certificate } from './loopback.ts';
import { page, script } from './mock-answers.ts';

const [RUNNING, FINISHED, CANCELLED, FAILED] = [1, 2, 3, 5];
const [COLUMN_BASED, STRING_TYPE, PROTOCOL_V8] = [1, 7, 0xa508];
const status = { statusCode: 0 };

function column(rows, at) {
  const nulls = Buffer.alloc(Math.ceil(rows.length / 8));
  rows.forEach((row, index) => {
    if (row[at] === null) nulls[index >> 3] |= 1 << (index & 7);
  });
  return { stringVal: { values: rows.map((row) => row[at] ?? ''), nulls } };
}

/** The Thrift service, from the driver's own definition of it, with every column as a string. */
export async function mockDatabricks(answers) {
  const thrift = loadDriver({ name: 'thrift' });
  const { TCLIService, TCLIService_types: types } = loadDriver({ name: '@databricks/sql' }).thrift;
  const { asked, answer } = script(answers);
  const tls = certificate();
  const mock = { asked, cancels: 0, paths: new Set(), caFile: tls.file, port: 0 };
  const operations = [];
  const handle = (id) => ({ guid: Buffer.alloc(16), secret: Buffer.alloc(16, id) });
  const find = ({ operationHandle }) => operations[operationHandle.operationId.secret[0]];
  const places = ({ rows }) =>
    Array.from(Array.isArray(rows) ? (rows[0] ?? [0]) : [0], (_, at) => at);

  const calls = {
    OpenSession: () => ({
      serverProtocolVersion: PROTOCOL_V8,
      sessionHandle: { sessionId: handle(0) },
    }),
    ExecuteStatement({ statement }) {
      const id = operations.push({ rows: answer(statement), start: 0 }) - 1;
      return { operationHandle: { operationId: handle(id), operationType: 0, hasResultSet: true } };
    },
    GetOperationStatus(request) {
      const { rows, isCancelled } = find(request);
      if (rows.error) return { operationState: FAILED, displayMessage: rows.error };
      if (isCancelled) return { operationState: CANCELLED };
      return { operationState: rows === 'silence' ? RUNNING : FINISHED, hasResultSet: true };
    },
    GetResultSetMetadata(request) {
      const typeDesc = { types: [{ primitiveEntry: { type: STRING_TYPE } }] };
      const columns = places(find(request)).map((at) => ({
        columnName: `c${at}`,
        position: at + 1,
        typeDesc,
      }));
      return { resultFormat: COLUMN_BASED, schema: { columns } };
    },
    FetchResults(request) {
      const operation = find(request);
      const rows = page(operation.rows, operation.start, 4000);
      operation.start += 4000;
      const columns = places(operation).map((at) => column(rows, at));
      return {
        hasMoreRows: rows.length === 4000,
        results: { startRowOffset: 0, rows: [], columns },
      };
    },
    CancelOperation(request) {
      mock.cancels += 1;
      find(request).isCancelled = true;
    },
    CloseOperation() {},
    CloseSession() {},
  };
  const handlers = Object.entries(calls).map(([name, call]) => [
    name,
    (request) => new types[`T${name}Resp`]({ status, ...call(request) }),
  ]);
  const processor = new TCLIService.Processor(Object.fromEntries(handlers));

  const server = createServer(tls, async (request, response) => {
    const body = await buffer(request);
    mock.paths.add(request.url);
    if (request.headers.authorization !== `Bearer ${PASSWORD}`)
      return response.writeHead(401).end();
    if (request.url !== '/sql/1.0/warehouses/abc') return response.writeHead(404).end();
    const { TBinaryProtocol, TBufferedTransport } = thrift;
    const output = new TBinaryProtocol(
      new TBufferedTransport(undefined, (data) => response.end(data)),
    );
    return TBufferedTransport.receiver((input) =>
      processor.process(new TBinaryProtocol(input), output),
    )(body);
  });
  mock.port = await listen(server);
  return mock;
}
