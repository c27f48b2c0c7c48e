import { Icon } from "./icon";
import "./avatar.css";

const JEWELS = [
  "#a8323f",
  "#2b62a8",
  "#9a5a12",
  "#6f42a0",
  "#1d7078",
  "#a8366f",
  "#566b1f",
  "#b04a22",
  "#44479e",
  "#7a5546",
];

/** Each chair has its own colour, which also tells two players of one name apart. */
export function seatColour(seat: number): string {
  return JEWELS[(seat - 1) % JEWELS.length] ?? "#7a5546";
}

/** The first letter as a reader sees it: a Devanagari syllable or an emoji stays whole. */
function initial(name: string): string {
  if (!("Segmenter" in Intl)) return [...name][0] ?? "";
  const [first] = new Intl.Segmenter().segment(name);
  return first?.segment ?? "";
}

/** Sized by `--avatar`. */
export function Avatar({ name, seat, bot }: { name: string; seat: number; bot?: boolean }) {
  return (
    <span class="avatar" style={{ "--jewel": seatColour(seat) }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : initial(name)}
    </span>
  );
}
