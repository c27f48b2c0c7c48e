import "./card.css";

const COLOURS = ["#bd3446", "#2b62a8", "#d9a441", "#6f42a0", "#2a2030"];
const MOST_IN_A_PILE = 5;

function Chip({ x, y, colour }: { x: number; y: number; colour: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-10 0v3a10 5 0 0 0 20 0V0Z" fill={colour} stroke="#0007" stroke-width=".6" />
      <path d="M-7 3.6v2.9M0 5v3M7 3.6v2.9" stroke="#fbf1df" stroke-width="2.2" />
      <ellipse rx="10" ry="5" fill={colour} stroke="#0005" stroke-width=".5" />
      <ellipse
        rx="8.4"
        ry="4.1"
        fill="none"
        stroke="#fbf1df"
        stroke-width="1.5"
        stroke-dasharray="2.6 4.1"
      />
      <ellipse rx="4.8" ry="2.3" fill="#fff3" />
    </g>
  );
}

/** Piles of `count` chips in all, as tall as `--chips`. They suggest an amount and never state it. */
export function Chips({ count = 1 }: { count?: number }) {
  const piles = Math.min(COLOURS.length, Math.ceil(count / 3));
  const height = (pile: number) => Math.min(MOST_IN_A_PILE, Math.ceil((count - pile) / piles));
  return (
    <svg class="chips" viewBox={`-11 -12 ${6 + piles * 16} 22`} aria-hidden="true">
      {COLOURS.slice(0, piles)
        .map((colour, pile) => ({ colour, pile, behind: pile % 2 }))
        .sort((a, b) => b.behind - a.behind)
        .flatMap(({ colour, pile, behind }) =>
          Array.from({ length: height(pile) }, (_, level) => (
            <Chip
              key={`${pile}-${level}`}
              x={pile * 16}
              y={-level * 3 - behind * 5}
              colour={colour}
            />
          )),
        )}
    </svg>
  );
}
