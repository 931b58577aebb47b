import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type * as parts from './live/parts.ts';

export const LiveParts = createContext<typeof parts | undefined>(undefined);

/** Gives nothing until the lab is in use, and those parts have loaded. */
export function useLiveParts(): typeof parts | undefined {
  return useContext(LiveParts);
}
