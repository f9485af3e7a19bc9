import { startServer } from '../host/server/start-server.ts';

// Runs in a utility process, so that no work of the host's can freeze the window or its menus.
startServer().then(({ url }) => process.parentPort.postMessage(url));
