import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { scoreText, WORTH_LISTING } from '../../spec/suggest/suggestion.ts';
import { showFailure } from '../api/failures.ts';
import { ArrowSample } from '../map/canvas/arrow-edge.tsx';
import { type BoxPlace, OTHER_SIDE } from '../map/canvas/board.ts';
import { FirstFew } from '../widgets/first-few.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { Section } from '../widgets/section.tsx';
import { type Offer, useOffers } from './offers.ts';
import { acceptOffers, dismissOffers } from './settle-offers.ts';
import classes from './suggest.module.css';

/** The candidates of a box, also those too unlikely to be drawn. Without a box, what is no arrow. */
export function OfferList({ box }: { readonly box?: BoxPlace }): ReactNode {
  const scoreOf = ({ suggestion }: Offer): number => ('score' in suggestion ? suggestion.score : 1);
  const offers = useOffers()
    .filter((offer) => (box ? offer[box.side] === box.name : offer.source === undefined))
    .filter((offer) => scoreOf(offer) >= WORTH_LISTING)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  if (offers.length === 0) return null;
  return (
    <Section title="Suggested">
      <FirstFew key={box?.name} items={offers} atFirst={5}>
        {(offer) => (
          <OfferRow
            key={offer.id}
            offer={offer}
            name={offer[box ? OTHER_SIDE[box.side] : 'target']}
          />
        )}
      </FirstFew>
    </Section>
  );
}

function OfferRow({ offer, name }: { readonly offer: Offer; readonly name?: string }): ReactNode {
  const { suggestion } = offer;
  const rule = 'rule' in suggestion && suggestion.rule !== 'copy' ? suggestion.rule : undefined;
  const title = name ?? rule;
  return (
    <div className={classes.offer}>
      <ArrowSample state={suggestion.confident ? 'confident' : 'suggested'} />
      <div>
        {title}
        {'score' in suggestion && (
          <span className={classes.score}>{scoreText(suggestion.score)}</span>
        )}
        <div className={classes.reason}>
          {[name && rule, suggestion.reason].filter(Boolean).join(' · ')}
        </div>
      </div>
      <IconButton
        icon={Check}
        label={`Accept ${title}`}
        onClick={() => acceptOffers([offer]).catch(showFailure)}
      />
      <IconButton icon={X} label={`Dismiss ${title}`} onClick={() => dismissOffers([offer])} />
    </div>
  );
}
