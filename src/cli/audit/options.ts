import { InvalidArgumentError } from 'commander';
import type { Exemption } from '../../audit/audit.ts';
import { isRuleId, RULE_IDS } from '../../audit/finding.ts';

const SUBJECT = /^[A-Z]\w*\/[^/]+\/[^/]+$/;

function parseExemption(text: string): Exemption {
  if (SUBJECT.test(text)) return { subject: text };
  const [, rule = '', subject] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  if (isRuleId(rule) && (subject === undefined || SUBJECT.test(subject))) return { rule, subject };
  const forms = 'RULE, Kind/namespace/name or RULE:Kind/namespace/name';
  throw new InvalidArgumentError(`Use ${forms}. The rules are ${RULE_IDS.join(', ')}.`);
}

/** Reads one `--ignore`, which may be repeated and may hold a list. */
export function parseIgnore(text: string, earlier: readonly Exemption[] = []): Exemption[] {
  return [...earlier, ...text.split(',').map((part) => parseExemption(part.trim()))];
}

export function parseExclude(glob: string, earlier: readonly string[] = []): string[] {
  return [...earlier, glob];
}

export function parseNamespace(text: string): string {
  if (/^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/.test(text)) return text;
  throw new InvalidArgumentError('A namespace has up to 63 lowercase letters, digits and hyphens.');
}

/** No shell reads it, so it is only split into words. Quotes keep a path with spaces together. */
export function parseCommand(text: string): string[] {
  const words = Array.from(text.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), (found) =>
    found.slice(1).join(''),
  );
  if (words.length > 0) return words;
  throw new InvalidArgumentError(
    'Give a command, such as "kustomize build" or "kubectl kustomize".',
  );
}

export function parseSite(text: string): string {
  if (URL.canParse(text)) return text;
  throw new InvalidArgumentError('Use a full URL, such as https://example.org/matchbook/.');
}
