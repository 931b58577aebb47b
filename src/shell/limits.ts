/** What one shell accepts. docs/limits.md lists these. */
export const SHELL_LIMITS = {
  /** Characters in one command line, heredocs included. */
  lineLength: 1_000_000,
  /** Simple commands run by one line. */
  commands: 500,
  substitutionDepth: 10,
  scriptDepth: 10,
  /** Characters in one stream, pipe, word or file. */
  textLength: 8_000_000,
  files: 500,
  /** Characters in one name of a path, and in the whole. They are Linux's own numbers. */
  nameLength: 255,
  pathLength: 4096,
  /** Characters in all files together, and in all that one program reads. */
  storage: 32_000_000,
  /** Words of one command that match file names. */
  wildcards: 100,
  sortKeys: 100,
  sleepSeconds: 7 * 24 * 60 * 60,
  patternLength: 1000,
  /** Positions that one `grep` may try. Reading its patterns counts too. */
  patternWork: 10_000_000,
  /** Characters in a line that Tab completes. */
  completedLine: 10_000,
} as const;
