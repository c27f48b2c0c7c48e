import { preferences } from "../state/preferences";
import { classes } from "../ui/classes";
import { STAR } from "../ui/emblem";
import { t } from "../words";
import { indexOf, rankOf, suitOf } from "./notation";
import "./card.css";

export const cardName = (card: string) => t().cards.name(rankOf(card), suitOf(card));

const inkOf = (card: string) =>
  classes(`suit-${suitOf(card)}`, preferences.fourColours.value && "four-colours");

function Pip({ card, x, y, size }: { card: string; x: number; y: number; size: number }) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return <use href={`#suit-${suitOf(card)}`} transform={transform} />;
}

function Index({ card, x, y, size }: { card: string; x: number; y: number; size: number }) {
  const squeeze = rankOf(card) === "T" ? size * 0.9 : undefined;
  return (
    <text x={x} y={y} font-size={size} textLength={squeeze} lengthAdjust="spacingAndGlyphs">
      {indexOf(rankOf(card))}
    </text>
  );
}

function FullFace({ card }: { card: string }) {
  const rank = rankOf(card);
  return (
    <>
      {"KQJ".includes(rank) ? (
        <use href={`#court-${rank}`} transform="translate(63 85)" />
      ) : rank === "A" ? (
        <>
          <path d={STAR} class="card-halo" transform="translate(60 97) scale(.88)" />
          <Pip card={card} x={60} y={96} size={37} />
        </>
      ) : (
        <Pip card={card} x={61} y={99} size={52} />
      )}
      <Index card={card} x={rank === "T" ? 24 : 21} y={38} size={42} />
      <Pip card={card} x={20} y={59} size={23} />
    </>
  );
}

function SmallFace({ card }: { card: string }) {
  return (
    <>
      <Index card={card} x={41} y={63} size={74} />
      <Pip card={card} x={41} y={103} size={54} />
    </>
  );
}

/** A star in the corner, and along the foot the card that the wild one stands for. */
function WildMark({ standsFor, small }: { standsFor?: string; small?: boolean }) {
  return (
    <>
      <rect class="card-wild-rim" x="3" y="3" width="94" height="134" rx="7" />
      {!small && <path d={STAR} class="card-wild-star" transform="translate(79 21) scale(.34)" />}
      {standsFor && (
        <g class={inkOf(standsFor)}>
          <rect class="card-wild-foot" x="3" y="82" width="94" height="55" rx="7" />
          <Index card={standsFor} x={29} y={123} size={46} />
          <Pip card={standsFor} x={70} y={107} size={34} />
        </g>
      )}
    </>
  );
}

interface CardProps {
  /** "As", or nothing for a card that lies face down. */
  card?: string | null;
  /** Only a big rank and suit, for widths under about 44 px. */
  small?: boolean;
  wild?: boolean;
  standsFor?: string;
}

function describe({ card, wild, standsFor }: CardProps): string {
  if (!card) return t().cards.faceDown;
  if (standsFor) return t().cards.wildAs(cardName(card), cardName(standsFor));
  return wild ? t().cards.wild(cardName(card)) : cardName(card);
}

/** As wide as `--card`. */
export function Card(props: CardProps) {
  const { card, small, wild, standsFor } = props;
  return (
    <svg
      class={classes("card", card ? inkOf(card) : "face-down")}
      viewBox="0 0 100 140"
      role="img"
      aria-label={describe(props)}
      data-card={card ?? undefined}
    >
      {!card && <use href="#card-back" />}
      {card && (small ? <SmallFace card={card} /> : <FullFace card={card} />)}
      {card && (wild || standsFor) && <WildMark standsFor={standsFor} small={small} />}
    </svg>
  );
}

/** A row of small cards, for sheets and lists. */
export function CardRow({ cards }: { cards: readonly (string | null)[] }) {
  return (
    <span class="card-row">
      {cards.map((card, place) => (
        <Card key={card ?? place} card={card} small />
      ))}
    </span>
  );
}
