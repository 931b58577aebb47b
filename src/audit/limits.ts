/** What one audit reads and reports. docs/limits.md lists these. */
export const AUDIT_LIMITS = {
  objects: 500_000,
  /** Objects in all sets together, where one that is shared counts in each. */
  objectsInSets: 3_000_000,
  /** Namespaces in which objects that name none are tried. */
  namespacesTried: 10,
  /** Characters in one object or line. The API server itself takes 3 MB. */
  objectLength: 16_000_000,
  /** Lines in a row that are not data. */
  skippedLines: 1_000,
  /** Lists within lists. */
  listDepth: 8,
  /** Matches of a selector with a template or a set of like Pods, over the whole audit. */
  matches: 3_000_000,
  /** Keys at the top of a JSON document. No object of Kubernetes has more than a dozen. */
  topLevelMembers: 1_000,
  yamlDepth: 100,
  /** Instances that one Terraform plan changes. */
  planChanges: 2_000,
  /** Keys that `<<` copies in one object. */
  mergedKeys: 10_000,
  /** Owners followed above an object. It ends a cycle of owners, too. */
  ownerChain: 16,
  /** Near misses kept under one clue, so that a Service costs the same at any size. */
  candidates: 25,
  /** Workloads whose names are compared with one that was not found. */
  namesCompared: 500,
  /** Objects of one sort that a finding names and draws. */
  named: 5,
  /** Notes of one sort. */
  notes: 20,
} as const;
