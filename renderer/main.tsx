import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import '@mantine/spotlight/styles.layer.css';
import '@xyflow/react/dist/base.css';
import './shell/base.css';
import { getDefaultZIndex, MantineProvider } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { showFailure } from './api/failures.ts';
import { queryClient } from './api/host.ts';
import { styleNonce } from './api/style-nonce.ts';
import { connectDesktop } from './desktop/connect-desktop.ts';
import { keepDrafts } from './project/drafts/keep-drafts.ts';
import { followDisk } from './project/opening/follow-disk.ts';
import { resume } from './project/opening/resume.ts';
import { App } from './shell/app.tsx';
import { FaultBoundary } from './shell/fault-boundary.tsx';
import { cssVariables, theme } from './shell/theme.ts';

const UNDER_DIALOGS = getDefaultZIndex('modal') - 1;

createRoot(document.getElementById('root') ?? document.body).render(
  <MantineProvider
    theme={theme}
    defaultColorScheme="auto"
    cssVariablesResolver={cssVariables}
    getStyleNonce={styleNonce}
  >
    <QueryClientProvider client={queryClient}>
      <FaultBoundary>
        <ModalsProvider>
          <App />
        </ModalsProvider>
      </FaultBoundary>
      <Notifications
        position="bottom-left"
        zIndex={UNDER_DIALOGS}
        classNames={{ root: 'notices' }}
      />
    </QueryClientProvider>
  </MantineProvider>,
);

keepDrafts();
followDisk();
connectDesktop();
resume().catch(showFailure);
