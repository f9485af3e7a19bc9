import { QueryClient } from '@tanstack/react-query';
import { createTRPCClient, httpBatchStreamLink } from '@trpc/client';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import type { ApiRouter } from '../../host/api-types.ts';

/** The host's operations. The page's own address holds the token, so `api` is relative to it. */
export const host = createTRPCClient<ApiRouter>({
  links: [httpBatchStreamLink({ url: 'api', methodOverride: 'POST' })],
});

export const queryClient = new QueryClient({
  defaultOptions: {
    // The host is on this machine: it answers without a network, and a failure will not pass.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

/** The same operations as options for `useQuery`. */
export const hostQueries = createTRPCOptionsProxy<ApiRouter>({ client: host, queryClient });
