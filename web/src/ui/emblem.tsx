/** The eight-pointed star of Mughal and Seljuk lattices, with a radius of 38 about the origin. */
export const STAR =
  "M0-38 11.1-26.9H26.9V-11.1L38 0 26.9 11.1V26.9H11.1L0 38-11.1 26.9H-26.9V11.1L-38 0-26.9-11.1V-26.9H-11.1Z";

/** mehfil's mark: a lamp in the star. */
export function Emblem({ size = 48 }: { size?: number }) {
  return (
    <svg class="emblem" viewBox="-40 -40 80 80" width={size} height={size} aria-hidden="true">
      <path d={STAR} fill="#0f5a4e" stroke="#e6bd6c" stroke-width="2" stroke-linejoin="round" />
      <path d={STAR} fill="none" stroke="#e6bd6c" stroke-width=".8" transform="scale(.86)" />
      <path d="M0-20C3-13 8-10 8-3A8 8 0 0 1-8-3C-8-10-3-13 0-20Z" fill="#f6dc9c" />
      <path d="M0-8C1-5 3-4 3-1A3 3 0 0 1-3-1C-3-4-1-5 0-8Z" fill="#e08a3c" />
      <path d="M-16 6Q0 11 16 6C13 20-13 20-16 6Z" fill="#e6bd6c" />
    </svg>
  );
}
