// Manifests do not show every Pod. A selector that matches nothing may be meant for one of those.

import { explain } from '../../selector/explain.ts';
import { formatRequirement } from '../../selector/format.ts';
import type { Selector } from '../../selector/requirement.ts';
import type { Carrier } from '../carriers.ts';
import {
  isPlaceholder,
  makesPods,
  titleOf,
  type Entry,
  type LinkEntry,
  type WorkloadEntry,
} from '../entries.ts';
import { folderOf, type Facts } from '../facts.ts';
import type { Finding, Reason } from '../finding.ts';
import type { Unread } from '../input.ts';
import type { Inventory } from '../inventory.ts';
import { isSlip } from '../near-miss.ts';
import type { NoteReason } from '../notes.ts';
import type { ObjectSet } from './alternatives.ts';
import { isAboutAbsence } from './run.ts';

/** Such as `cnpg.io/cluster`. Kubernetes' own prefixes say nothing of who made a Pod. */
const VENDOR_KEY = /^(?!.*(?:kubernetes\.io|k8s\.io|helm\.sh)\/)([^/]+)\//;
const RELEASE_KEY = /^(?:app\.kubernetes\.io\/instance|release)$/;
const OPERATOR = /operator/i;
const ELECTED_ROLE = /\b(?:active|standby|leader|follower|master|slave|primary|replica)\b/i;
const MEMBER_ID = /(?:id|index|ordinal)=\d+$/i;
const CERTAIN_SLIP = 0.85;
/** These are about Services, or about the workload's own Pods. */
const NOT_ABOUT_OTHER_PODS = new Set<Reason>([
  'service-monitor',
  'monitor-by-pod-labels',
  'anti-affinity',
  'spread',
  'placement-no-selector',
  'budget-no-selector',
]);
const SYSTEM_NAMESPACE = 'kube-system';

type Resource = LinkEntry | WorkloadEntry;

export interface Excuse {
  readonly reason: NoteReason;
  readonly facts: Facts;
}

/** The last two names of a domain, which a project uses both for its API and for its labels. */
function vendorOf(domain: string): string {
  return domain.split('.').slice(-2).join('.');
}

function unmetBy({ maker }: Resource, selector: Selector): Selector {
  return selector.filter(
    ({ key, values }) => !values.some((value) => maker?.labels.includes(`${key}=${value}`)),
  );
}

/** A workload counts only beside the subject, since its twin in another set is no excuse. */
function asksForLabels(resource: Resource, { subject, selector = [] }: Finding): boolean {
  if (resource.type === 'workload' && resource.place.file !== subject.place.file) return false;
  return selector.length > 0 && unmetBy(resource, selector).length === 0;
}

/** The selector has the resource's name, its kind or a label of its vendor. */
function isNamedIn(selector: Selector, resource: Resource): boolean {
  const { name, kind, maker } = resource;
  if (!maker || resource.type === 'workload') return false;
  const sort = kind.toLowerCase();
  return unmetBy(resource, selector).some(({ key, values }) => {
    const domain = VENDOR_KEY.exec(key)?.[1];
    if (domain !== undefined && vendorOf(domain) === vendorOf(maker.group)) return true;
    const isOfIt = (value: string): boolean =>
      value === name || value.startsWith(`${name}-`) || value.endsWith(`-${name}`);
    return key === sort || values.some((value) => isOfIt(value) || value.toLowerCase() === sort);
  });
}

/** A program may start Pods, as a notebook server does, or label its own, as a leader does. */
function mayAccountFor({ reason, miss, subject }: Finding, { power }: LinkEntry): boolean {
  if (NOT_ABOUT_OTHER_PODS.has(reason) || reason.startsWith('target-')) return false;
  const cause = miss ?? reason;
  if (cause === 'label-missing') return true;
  return power === 'creates' && subject.type !== 'service' && cause !== 'other-namespace';
}

function mayDefinePodsFor(
  { subject, carriers }: Finding,
  selector: Selector,
  unread: Unread,
): boolean {
  const { name, sort, words } = unread;
  const values = selector.flatMap((requirement) => requirement.values);
  const clues = values.length > 0 ? values : [subject.name];
  if (sort === 'chart') {
    // A file that has the Pods as well is complete, and may be that very chart, rendered.
    const isWhole = carriers.some(({ source }) => source.place.file === subject.place.file);
    return !isWhole && [...clues, subject.namespace].some((clue) => words.has(clue));
  }
  // A template may fill in any label, and is likely to if nothing that was read comes close.
  const isBeside = sort === 'template' && folderOf(name) === folderOf(subject.place.file);
  return (isBeside && carriers.length === 0) || clues.every((clue) => words.has(clue));
}

/** Two labels whose values differ only in case, in the order of their letters, or by one in many. */
function differBySlip(wanted: string, actual: string): boolean {
  const [one = '', other = ''] = [wanted, actual].map((label) =>
    label.split('=')[1]?.toLowerCase(),
  );
  return isSlip(one, other, CERTAIN_SLIP);
}

/** A slip of the pen, or the workload that the subject is named after. */
function hasPlainCause({ subject, carriers, related = [], facts }: Finding): boolean {
  const { wanted, actual } = facts;
  if (typeof wanted === 'string' && typeof actual === 'string' && differBySlip(wanted, actual))
    return true;
  const near = [...carriers.map(({ source }) => source), ...related];
  return near.some((one) => one !== subject && one.name === subject.name);
}

/** The members of a database label their own Pods, to say which one leads or which one each is. */
function lacksOnlyRole({ reason, selector = [], carriers: [nearest] }: Finding): boolean {
  if (reason !== 'label-missing' || nearest?.source.kind !== 'StatefulSet') return false;
  const failures = explain(selector, nearest.labels).filter(({ holds }) => !holds);
  return failures.every(({ requirement, actual }) => {
    const label = formatRequirement(requirement);
    return actual === undefined && (ELECTED_ROLE.test(label) || MEMBER_ID.test(label));
  });
}

/** It names a Helm release and more, and even the nearest miss has none of those labels. */
function isForOtherRelease({ selector = [], carriers, related = [] }: Finding): boolean {
  if (selector.length < 2 || !selector.some(({ key }) => RELEASE_KEY.test(key))) return false;
  return [...carriers, ...related].every(({ labels }) =>
    explain(selector, labels).every(({ holds }) => !holds),
  );
}

/** An example of a Service often comes without Pods. Then what is nearest is another's. */
function isLoneExample({ subject, carriers }: Finding, { namespaces }: Inventory): boolean {
  const isTaken = (carrier: Carrier): boolean =>
    namespaces.some((namespace) =>
      namespace.services.some((service) => {
        const { bare, byWorkload } = namespace.selectedBy(service);
        return carrier.workload ? byWorkload.has(carrier.workload) : bare.includes(carrier);
      }),
    );
  const isMeant = (carrier: Carrier): boolean =>
    carrier.source.place.file === subject.place.file ||
    subject.name.startsWith(carrier.source.name) ||
    !isTaken(carrier);
  return makesPods(subject) ? false : !carriers.some(isMeant);
}

export class UnseenPods {
  readonly #mayHavePods: boolean;
  readonly #resources: readonly Resource[];
  readonly #roles: ReadonlyMap<string, readonly LinkEntry[]>;
  readonly #unread: readonly Unread[];

  /** @param entries Of the whole input. */
  constructor(entries: readonly Entry[], unread: readonly Unread[]) {
    this.#resources = entries
      .filter((entry) => entry.type === 'link' || entry.type === 'workload')
      .filter(({ maker }) => maker);
    const links = entries.filter((entry) => entry.type === 'link');
    this.#roles = Map.groupBy(
      links.filter(({ power }) => power),
      ({ place }) => folderOf(place.file),
    );
    this.#unread = unread;
    this.#mayHavePods = this.#resources.length > 0 || entries.some(makesPods);
  }

  /** Why the finding is only worth a note, if it is. */
  excuseFor(finding: Finding, set: ObjectSet, inventory: Inventory): Excuse | undefined {
    const { subject, selector = [] } = finding;
    if (!isAboutAbsence(finding) || subject.uid !== undefined) return undefined;
    const facts = { object: titleOf(subject) };
    if (lacksOnlyRole(finding)) return { reason: 'elected-role', facts };
    const resources = this.#resources.filter(
      (one) => one.isMovable || subject.isMovable || one.namespace === subject.namespace,
    );
    const isPlain = hasPlainCause(finding);
    const maker = resources.find(
      (one) => asksForLabels(one, finding) || (!isPlain && isNamedIn(selector, one)),
    );
    if (maker) return { reason: 'operator-pods', facts: { ...facts, maker: titleOf(maker) } };
    if (isPlain) return undefined;

    if ([subject.namespace, ...finding.labels].some(isPlaceholder))
      return { reason: 'placeholder', facts };
    const role = this.#roles
      .get(folderOf(subject.place.file))
      ?.find((one) => mayAccountFor(finding, one));
    if (role) return { reason: 'operator-pods', facts: { ...facts, maker: titleOf(role) } };
    const manager = selector.find(({ key }) => key.endsWith('managed-by'))?.values[0] ?? '';
    if (OPERATOR.test(manager))
      return { reason: 'operator-pods', facts: { ...facts, maker: manager } };
    if (subject.namespace === SYSTEM_NAMESPACE) return { reason: 'system-pods', facts };

    const file =
      set.parts.find(({ isPartial }) => isPartial) ??
      this.#unread.find((one) => mayDefinePodsFor(finding, selector, one));
    if (file) return { reason: 'unread-pods', facts: { ...facts, file: file.name } };

    const isOutside =
      isForOtherRelease(finding) ||
      this.#isForOutside(finding, selector, inventory) ||
      (set.isExample && isLoneExample(finding, inventory));
    return isOutside ? { reason: 'outside-pods', facts } : undefined;
  }

  /** Nothing comes close, and it names a vendor's label, or is installed where no workload is. */
  #isForOutside(
    { subject, carriers, related = [] }: Finding,
    selector: Selector,
    inventory: Inventory,
  ): boolean {
    if (carriers.length + related.length > 0) return false;
    const homes = inventory.namespaces.filter(
      ({ name }) => subject.isMovable || name === subject.namespace,
    );
    const isElsewhere = this.#mayHavePods && homes.every((home) => home.carriers.length === 0);
    return isElsewhere || selector.some(({ key }) => VENDOR_KEY.test(key));
  }
}
