// SARIF 2.1.0, which code-scanning services read.

import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { allFindings, type Report } from '../../audit/audit.ts';
import type { Place } from '../../audit/facts.ts';
import { RULE_IDS, type Reported, type RuleId } from '../../audit/finding.ts';
import { IGNORE_ANNOTATION } from '../../audit/read/digest.ts';
import { STDIN } from './disk.ts';
import { wording } from './english.ts';
import { lessonAddress } from './lessons.ts';
import { RULE_HELP } from './rule-help.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** A service finds a file in its repository by a relative address. */
function uriOf(file: string): string {
  if (file === STDIN) return 'stdin';
  const path = relative('.', file);
  const parts = path.split(sep);
  const isOutside = parts[0] === '..' || isAbsolute(path);
  return isOutside ? pathToFileURL(file).href : parts.map(encodeURIComponent).join('/');
}

/** GitHub needs a line for every alert. */
function locationOf({ file, line = 1 }: Place): object {
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } },
  };
}

/**
 * A service shows only a result's first location, so each copy of the subject gets a result. There is
 * no fingerprint: GitHub reads only a hash of the line, which its upload action adds.
 */
function resultsOf(finding: Reported): object[] {
  const { rule, severity, subject: path, place, alsoAt = [], sets, code } = finding;
  const name = rule.startsWith('plan-') ? path : path.split('/').slice(2).join('/');
  const logicalLocations = [{ name, fullyQualifiedName: path, kind: 'resource' }];
  const sentences = [
    wording.says(finding),
    ...wording.where({ place, sets }),
    wording.fix(finding),
  ];
  const text = `${path}: ${sentences.join(' ')}${code ? `\n\n${code}` : ''}`;
  return [place, ...alsoAt].map((one) => ({
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: LEVELS[severity],
    message: { text },
    locations: [{ ...locationOf(one), logicalLocations }],
    properties: { labels: finding.labels },
  }));
}

function descriptorOf(id: RuleId, site: string | undefined): object {
  const { about, help } = RULE_HELP[id];
  const silencing = id.startsWith('plan-')
    ? `\`--ignore ${id}\``
    : `the annotation \`${IGNORE_ANNOTATION}: ${id}\``;
  const lesson = `${wording.t('audit.lesson')} ${lessonAddress(id, site)}`;
  const text = `${help} If it is intended, silence it with ${silencing}.\n\n${lesson}`;
  return {
    id,
    shortDescription: { text: wording.t(`audit.rule.${id}`) },
    fullDescription: { text: about },
    help: { text, markdown: text },
    helpUri: site && lessonAddress(id, site),
  };
}

function notification(level: 'error' | 'note', text: string, place?: Place): object {
  return { level, message: { text }, locations: place && [locationOf(place)] };
}

export function formatSarif(report: Report, site?: string): string {
  const { broken, notes, unchecked } = report;
  const rules = RULE_IDS.map((id) => descriptorOf(id, site));
  const toolExecutionNotifications = [
    ...broken.map((fault) => notification('error', wording.refusal(fault), fault.place)),
    ...notes.map((note) => notification('note', wording.note(note), note.place)),
    ...wording.unchecked(report).map((text) => notification('note', text)),
  ];
  const run = {
    tool: { driver: { name: 'matchbook', version: manifest.version, rules } },
    invocations: [{ executionSuccessful: broken.length === 0, toolExecutionNotifications }],
    results: allFindings(report).flatMap(resultsOf),
    properties: { unchecked: Object.fromEntries(unchecked) },
  };
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return JSON.stringify({ $schema, version: '2.1.0', runs: [run] }, null, 2);
}
