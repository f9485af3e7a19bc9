import { Box, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface PageProps {
  readonly title: string;
  readonly lead: string;
  /** For a page of tables rather than of inputs. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** A step that is one column of form. */
export function Page({ title, lead, isWide, children }: PageProps): ReactNode {
  return (
    <Box h="100%" style={{ overflowY: 'auto' }}>
      <Stack maw={isWide ? 960 : 680} mx="auto" px="lg" py={36} gap={isWide ? 'md' : 'lg'}>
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
