import { startServer } from '../host/server/start-server.ts';

// Runs in a utility process, so that no work of the host's can freeze the window or its menus.
startServer().then(
  ({ url }) => process.parentPort.postMessage(url),
  // Unlike Node, Electron goes on after a rejection, and the shell would wait without a window.
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
