const UNIT_SECONDS = new Map(Object.entries({ '': 1, s: 1, m: 60, h: 3600, d: 86_400 }));

/** Reads a time such as `1.5m`, as `sleep` and `timeout` take it. */
export function secondsOf(interval: string): number | undefined {
  if (/^inf(?:inity)?$/i.test(interval)) return Infinity;
  const [, amount, unit = ''] =
    /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)([smhd]?)$/.exec(interval) ?? [];
  return amount === undefined ? undefined : Number(amount) * (UNIT_SECONDS.get(unit) ?? 1);
}
