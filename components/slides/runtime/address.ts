/** Both are counted from 0. */
export interface Place {
  readonly slide: number;
  readonly step: number;
}

/** `#12` is the twelfth slide, and `#12.2` its second step. */
export function hashOf({ slide, step }: Place): string {
  return step === 0 ? `#${slide + 1}` : `#${slide + 1}.${step + 1}`;
}

export function placeAt(hash: string): Place | undefined {
  const [, slide, step = '1'] = /^#([1-9]\d*)(?:\.([1-9]\d*))?$/.exec(hash) ?? [];
  return slide === undefined ? undefined : { slide: Number(slide) - 1, step: Number(step) - 1 };
}
