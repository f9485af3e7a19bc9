import { Box, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface PageProps {
  readonly title: string;
  readonly lead: string;
  readonly children: ReactNode;
}

/** One column under a title, which scrolls as a whole. */
export function Page({ title, lead, children }: PageProps): ReactNode {
  return (
    <Box h="100%" style={{ overflowY: 'auto' }}>
      <Stack maw={960} mx="auto" px="lg" py={36} gap="md">
        <div>
          <Title order={1}>{title}</Title>
          <Text c="dimmed" mt={4}>
            {lead}
          </Text>
        </div>
        {children}
      </Stack>
    </Box>
  );
}
