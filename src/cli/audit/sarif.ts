// SARIF 2.1.0, which code-scanning services read.

import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { allFindings, type Report } from '../../audit/audit.ts';
import type { Place } from '../../audit/facts.ts';
import { RULE_IDS, type Reported } from '../../audit/finding.ts';
import { wording } from './english.ts';
import { lessonAddress } from './lessons.ts';
import { STDIN } from './disk.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** A service finds a file in its repository by a relative address. */
function uriOf(file: string): string {
  if (file === STDIN) return 'stdin';
  const path = relative('.', file);
  const parts = path.split(sep);
  const isOutside = parts[0] === '..' || isAbsolute(path);
  return isOutside ? pathToFileURL(file).href : parts.map(encodeURIComponent).join('/');
}

function locationOf({ file, line }: Place): object {
  const region = line === undefined ? undefined : { startLine: line };
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}

function resultOf(finding: Reported): object {
  const { rule, severity, subject: path, place, code } = finding;
  const name = code ? path : path.split('/').slice(2).join('/');
  const logicalLocations = [{ name, fullyQualifiedName: path, kind: 'resource' }];
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: LEVELS[severity],
    message: {
      text: `${path}: ${wording.says(finding)} ${wording.fix(finding)}${code ? `\n\n${code}` : ''}`,
    },
    locations: [{ ...locationOf(place), logicalLocations }],
    partialFingerprints: { 'subject/v1': `${rule}:${path}` },
    properties: { labels: finding.labels },
  };
}

export function formatSarif(report: Report, site?: string): string {
  const rules = RULE_IDS.map((id) => ({
    id,
    shortDescription: { text: wording.t(`audit.rule.${id}`) },
    helpUri: lessonAddress(id, site),
  }));
  const toolExecutionNotifications = report.notes.map((note) => ({
    level: 'note',
    message: { text: wording.note(note) },
    locations: note.place && [locationOf(note.place)],
  }));
  const run = {
    tool: { driver: { name: 'matchbook', version: manifest.version, rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results: allFindings(report).map(resultOf),
  };
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return JSON.stringify({ $schema, version: '2.1.0', runs: [run] }, null, 2);
}
