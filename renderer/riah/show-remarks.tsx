import { List } from '@mantine/core';
import { notifications } from '@mantine/notifications';

const MOST_SHOWN = 5;

/** Remarks say what was changed on the way, so they stay until the user closes them. */
export function showRemarks(title: string, message: string, remarks: readonly string[]): void {
  const more = remarks.length - MOST_SHOWN;
  notifications.show({
    title,
    ...(remarks.length > 0 && { autoClose: false }),
    message: (
      <>
        {message}
        <List size="xs" mt={4} spacing={4} style={{ overflowWrap: 'anywhere' }}>
          {remarks.slice(0, MOST_SHOWN).map((remark) => (
            <List.Item key={remark}>{remark}</List.Item>
          ))}
          {more > 0 && <List.Item>And {more} more, which the command line lists.</List.Item>}
        </List>
      </>
    ),
  });
}
