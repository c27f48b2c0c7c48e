/** The amounts that the server allows for one action. */
export interface Range {
  min: number;
  max: number;
  step: number;
}

/** The allowed amount that is nearest to a wish. */
export function nearest({ min, max, step }: Range, wish: number): number {
  return Math.min(max, Math.max(min, min + Math.round((wish - min) / step) * step));
}

/** One press of a stepper: round figures, in strides that grow with the amount. */
export function stepFrom(range: Range, amount: number, direction: 1 | -1): number {
  const scale = 10 ** Math.floor(Math.log10(Math.max(1, amount + Math.min(0, direction))));
  const stride =
    amount < 2 * scale ? Math.max(1, scale / 5) : amount < 5 * scale ? scale / 2 : scale;
  const strides = direction > 0 ? Math.floor(amount / stride) + 1 : Math.ceil(amount / stride) - 1;
  const next = nearest(range, strides * stride);
  return next === amount ? nearest(range, amount + direction * range.step) : next;
}
