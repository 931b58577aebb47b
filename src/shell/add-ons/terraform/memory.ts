/** What a world remembers between two commands, whatever becomes of its state file. */
export interface Memory {
  /** New ids derive from the serial, so they must not start over when the state file is removed. */
  highestSerial: number;
  /** The ids of the objects that are gone. One that the state has only forgotten still exists. */
  readonly destroyedIds: Set<string>;
}
