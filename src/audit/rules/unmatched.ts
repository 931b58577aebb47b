// What the rules about selectors that match nothing have in common.

import type { Selector } from '../../selector/requirement.ts';
import { titleOf, type Entry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { NearMiss } from '../near-miss.ts';
import type { Notes } from '../notes.ts';
import { chipsOf } from './rule.ts';

export type Unmatched = Pick<Finding, 'miss' | 'facts' | 'labels' | 'selector' | 'carriers'>;

export function unmatched(selector: Selector, { kind, facts, candidate }: NearMiss): Unmatched {
  const carriers = candidate?.carrier ? [candidate.carrier] : [];
  return { miss: kind, facts, labels: chipsOf(selector), selector, carriers };
}

export function noteUnchecked(subject: Entry, notes: Notes): void {
  notes.add('target-elsewhere', subject.place, { object: titleOf(subject) });
}

/** A manifest that stands alone, and is like nothing else here, is for Pods that come from elsewhere. */
export function isMeantForInput(
  subject: Entry,
  miss: Pick<NearMiss, 'isRelated'>,
  inventory: Inventory,
): boolean {
  return subject.uid !== undefined || miss.isRelated === true || inventory.hasPodsBeside(subject);
}

/** Nothing if the selector matches a Pod of the subject's namespace, or may match one that is not in the input. */
export function unmatchedBeside(
  subject: Entry,
  selector: Selector,
  inventory: Inventory,
  notes: Notes,
  likelyName = subject.name,
): Unmatched | undefined {
  const namespace = inventory.namespace(subject.namespace);
  if (namespace?.matching(selector, 'possible').carriers.length) return undefined;
  const miss = inventory.pods.nearest({ namespace: subject.namespace, name: likelyName }, selector);
  const isInPlainSight = miss.differsByCase || (miss.kind === 'other-namespace' && !subject.uid);
  const isShown = inventory.showsPodsOf(subject.namespace, subject);
  if (isInPlainSight || (isShown && isMeantForInput(subject, miss, inventory)))
    return unmatched(selector, miss);
  noteUnchecked(subject, notes);
  return undefined;
}
