import { Button, Divider, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { scoreText } from '../../spec/suggest/suggestion.ts';
import { runCommand } from '../commands/command.ts';
import { Shortcut } from '../commands/shortcuts.tsx';
import { SourceValues } from '../map/details/fields/source-values.tsx';
import { PairName } from '../map/details/pair-name.tsx';
import { DetailsTitle } from '../widgets/details-title.tsx';
import { Facts } from '../widgets/facts.tsx';
import { Later } from '../widgets/later.tsx';
import { OfferList } from './offer-list.tsx';
import type { Offer } from './offers.ts';

/** A selected arrow that is only suggested. */
export function OfferDetails({ offer }: { readonly offer: Offer }): ReactNode {
  const { source = '', target = '', suggestion } = offer;
  const lacks = 'lacks' in suggestion ? suggestion.lacks : undefined;
  return (
    <>
      <DetailsTitle
        kind={suggestion.confident ? 'Confident suggestion' : 'Suggestion'}
        name={<PairName source={source} target={target} />}
      />
      <Facts
        facts={{
          Why: suggestion.reason,
          ...('score' in suggestion && { Score: scoreText(suggestion.score) }),
          ...('rule' in suggestion && { Rule: suggestion.rule }),
          ...(lacks && { 'Left for you': lacks.join(', ') }),
        }}
      />
      <Group gap="xs" grow>
        <Button
          rightSection={<Shortcut keys="A" />}
          onClick={() => runCommand('accept-suggestion')}
        >
          Accept
        </Button>
        <Button
          rightSection={<Shortcut keys="X" />}
          onClick={() => runCommand('dismiss-suggestion')}
        >
          Dismiss
        </Button>
      </Group>
      <Later>
        <OfferList box={{ side: 'source', name: source }} />
        {'sourceField' in suggestion && (
          <>
            <Divider label={`${source} in the source`} labelPosition="left" />
            <SourceValues table={suggestion.sourceTable} field={source} />
          </>
        )}
      </Later>
    </>
  );
}
