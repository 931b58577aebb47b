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
  /** Characters in all files together. */
  storage: 32_000_000,
  sleepSeconds: 7 * 24 * 60 * 60,
  patternLength: 1000,
  /** Positions that one `grep` may try. */
  patternWork: 10_000_000,
  /** Characters in a line that Tab completes. */
  completedLine: 10_000,
} as const;
