import { STAR } from "../../ui/emblem";
import type { Layout } from "./layout";
import "./cloth.css";

const PETALS = Array.from({ length: 16 }, (_, petal) => petal * 22.5);

/** The table itself: a walnut rail, the felt, and a medallion woven into it. */
export function Cloth({ layout: { felt, centre } }: { layout: Layout }) {
  return (
    <div
      class="felt"
      style={{
        left: `${felt.left}px`,
        top: `${felt.top}px`,
        width: `${felt.width}px`,
        height: `${felt.height}px`,
        borderRadius: `${felt.radius}px`,
        "--lamp": `${centre.y - felt.top}px`,
      }}
    >
      <svg class="felt-medallion" viewBox="-100 -100 200 200" aria-hidden="true">
        <circle r="97" stroke-width="2" stroke-dasharray="0 5.08" stroke-linecap="round" />
        {PETALS.map((turn) => (
          <path
            key={turn}
            d="M-14-70C-17-84-4-83 0-93 4-83 17-84 14-70M0-84l2.5 5L0-75l-2.5-4Z"
            transform={`rotate(${turn})`}
          />
        ))}
        <circle r="71.5" />
        <circle r="68" />
        <path d={STAR} transform="scale(1.79)" stroke-width=".5" />
      </svg>
    </div>
  );
}
