/** Linux's signals. Each one's number is its position, from 1. */
export const SIGNALS = [
  ...['HUP', 'INT', 'QUIT', 'ILL', 'TRAP', 'ABRT', 'BUS', 'FPE', 'KILL', 'USR1', 'SEGV'],
  ...['USR2', 'PIPE', 'ALRM', 'TERM', 'STKFLT', 'CHLD', 'CONT', 'STOP', 'TSTP', 'TTIN', 'TTOU'],
  ...['URG', 'XCPU', 'XFSZ', 'VTALRM', 'PROF', 'WINCH', 'IO', 'PWR', 'SYS'],
] as const;

export type Signal = (typeof SIGNALS)[number];

/** A handler runs at once, outside the process. It should only take note: the process is woken. */
export type SignalAction = 'ignore' | (() => void);

const STATUS_BASE = 128;

export function numberOf(signal: Signal): number {
  return SIGNALS.indexOf(signal) + 1;
}

/** The exit status of a process that the signal ended. */
export function statusAfter(signal: Signal): number {
  return STATUS_BASE + numberOf(signal);
}

/** Reads `15`, `TERM` or `sigterm`. */
export function signalNamed(written: string): Signal | undefined {
  if (/^\d+$/.test(written)) return SIGNALS[Number(written) - 1];
  const name = written.toUpperCase().replace(/^SIG/, '');
  return SIGNALS.find((known) => known === name);
}

export function canBeHandled(signal: Signal): boolean {
  return signal !== 'KILL' && signal !== 'STOP';
}

export function defaultEffectOf(signal: Signal): 'end' | 'stop' | 'none' {
  if (['STOP', 'TSTP', 'TTIN', 'TTOU'].includes(signal)) return 'stop';
  return ['CHLD', 'CONT', 'URG', 'WINCH'].includes(signal) ? 'none' : 'end';
}
