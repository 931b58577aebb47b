// Opens each finding in the playground, sees its symptom, follows its advice and sees both go.

import { dump, loadAll } from 'js-yaml';
import { expect, test } from 'vitest';
import { labelled } from '../../audit/testing/attachments.ts';
import { reportOn, workload } from '../../audit/testing/objects.ts';
import { SCENES } from '../../audit/testing/scenes.ts';
import { readLab } from '../labs/read-lab.ts';
import { readCatalogue } from '../messages/read-catalogue.ts';
import { withChosenNodes } from '../session/chosen-nodes.ts';
import { openSession } from '../session/open-session.ts';
import { run } from '../testing/session.ts';
import { auditLive } from './live.ts';
import { replayFinding } from './replay-finding.ts';
import { Wording } from './wording.ts';

const wording = new Wording(readCatalogue('en'));
const PLAYGROUND = { ...readLab('empty-cluster', 'a test'), uses: ['dns'], offersNodes: true };
const web = { app: 'web' };

const specOf = ({ spec }) => spec.jobTemplate?.spec ?? spec;
const podSpecOf = (object) => specOf(object).template.spec;
const set = (target, fields) => void Object.assign(target, fields);

/** Changes a workload's labels, in its selector too if it has one. */
function relabel(object, labels) {
  const spec = specOf(object);
  spec.template.metadata.labels = labels;
  if (spec.selector) spec.selector = labelled(labels);
}

function allowDns({ own }, to) {
  const ports = ['UDP', 'TCP'].map((protocol) => ({ port: 53, protocol }));
  own.spec.egress.push({ to: [to], ports });
}

const clusterDns = {
  namespaceSelector: labelled({ 'kubernetes.io/metadata.name': 'kube-system' }),
};
const termOf = (object, field) =>
  podSpecOf(object).affinity[field].requiredDuringSchedulingIgnoredDuringExecution[0];
const spreadSelf = ({ own }) =>
  set(podSpecOf(own).topologySpreadConstraints[0], { labelSelector: labelled(web) });
const oneAtATime = ({ own }) => set(own.spec, { minAvailable: undefined, maxUnavailable: 1 });
const moveToShop = ({ own }) => set(own.metadata, { namespace: 'shop' });
const remove = ({ own, all }) => {
  all.splice(all.indexOf(own), 1);
  return `kubectl delete ${own.kind} ${own.metadata.name}`;
};

const NO_ENDPOINTS = /^<none> +<none>$/m;
const NO_PORT = /^<none> +web/m;
const NO_OWNERLESS_POD = /^(?!.*<none>)/s;
const REJECTED = /is invalid.*selector/s;
const TIMED_OUT = /timed out/;
const NONE_COUNTED = /^web +0 /m;
const NONE_ALLOWED = /^web .* 0$/m;
const ONE_NODE = /^(?!.*node-2).*node-1.*node-1/s;
const NO_SCALE = /FailedGetScale/;

/**
 * By reason, the symptom and the advised fix. A fix gets the model's manifests: `first`, `own` (the
 * last) and `all`. It may return a command.
 */
const TRIALS = {
  stray: [
    /debug/,
    ({ all }) => set(all.find(({ kind }) => kind === 'Pod').metadata, { labels: { app: 'debug' } }),
  ],
  'spans-job': [/report/, ({ all }) => relabel(all[1], { app: 'report' })],
  'spans-workloads': [/worker/, ({ own }) => set(own.spec.selector, { role: 'api' })],
  'value-differs': [NO_ENDPOINTS, ({ own }) => set(own.spec, { selector: web })],
  'label-missing': [
    NO_ENDPOINTS,
    ({ first }) => set(specOf(first).template.metadata.labels, { tier: 'front' }),
  ],
  'other-namespace': [NO_ENDPOINTS, moveToShop],
  'revision-gone': [NO_ENDPOINTS, ({ own }) => set(own.spec, { selector: web })],
  'nothing-near': [NO_ENDPOINTS, remove],
  overlap: [/db-0/, ({ first }) => relabel(first, { app: 'db' })],
  'adopted-and-counted': [NO_OWNERLESS_POD, ({ own }) => set(own.metadata.labels, { app: 'copy' })],
  'adopted-by-daemon-set': [
    NO_OWNERLESS_POD,
    ({ own }) => set(own.metadata.labels, { app: 'extra' }),
  ],
  'replica-set-gone': [/^Pod .* (web-\w+)$(?!.*^ReplicaSet +\1 )/ms, () => {}],
  'controller-gone': [/db-0 +db$/m, () => {}],
  'template-differs': [
    REJECTED,
    ({ own }) => set(specOf(own).template.metadata.labels, { app: 'api' }),
  ],
  'template-lacks': [
    REJECTED,
    ({ own }) => set(specOf(own).template.metadata.labels, { constructor: 'x' }),
  ],
  'selector-missing': [REJECTED, ({ own }) => set(specOf(own), { selector: labelled(web) })],
  'selector-invalid': [REJECTED, ({ own }) => set(specOf(own), { selector: labelled(web) })],
  volatile: [/immutable|Forbidden/, ({ own }) => set(specOf(own), { selector: labelled(web) })],
  'host-network': [
    /NXDOMAIN/,
    ({ own }) => set(podSpecOf(own), { dnsPolicy: 'ClusterFirstWithHostNet' }),
  ],
  'port-name': [NO_PORT, ({ own }) => set(own.spec.ports[0], { targetPort: 'http' })],
  'port-protocol': [NO_PORT, ({ own }) => set(own.spec.ports[0], { protocol: 'TCP' })],
  'port-unnamed': [
    NO_PORT,
    ({ first }) =>
      set(podSpecOf(first).containers[0], { ports: [{ name: 'http', containerPort: 80 }] }),
  ],
  'policy-unmatched': [/^web/, ({ all }) => set(all[1].spec, { podSelector: labelled(web) })],
  'dns-no-rule': [TIMED_OUT, (model) => allowDns(model, clusterDns)],
  'dns-tcp-only': [
    TIMED_OUT,
    ({ all }) => void all[1].spec.egress[0].ports.push({ port: 53, protocol: 'UDP' }),
  ],
  'dns-wrong-peer': [TIMED_OUT, (model) => allowDns(model, clusterDns)],
  'dns-outside': [TIMED_OUT, (model) => allowDns(model, { ipBlock: { cidr: '192.168.0.1/32' } })],
  'budget-unmatched': [NONE_COUNTED, ({ own }) => set(own.spec, { selector: labelled(web) })],
  'budget-no-selector': [NONE_COUNTED, ({ own }) => set(own.spec, { selector: labelled(web) })],
  'budget-spans': [/^web +2 /m, ({ own }) => set(own.spec.selector.matchLabels, { part: 'web' })],
  'budget-spans-copies': [
    /^web +2 /m,
    ({ own }) => set(own.spec.selector.matchLabels, { zone: 'a' }),
  ],
  'budgets-overlap': [/more than one PodDisruptionBudget/, remove],
  'budget-needs-all': [NONE_ALLOWED, oneAtATime],
  'budget-needs-minimum': [NONE_ALLOWED, ({ all }) => set(all[1].spec, { minReplicas: 2 })],
  'budget-forbids-all': [NONE_ALLOWED, oneAtATime],
  'budget-no-amount': [NONE_ALLOWED, oneAtATime],
  'budget-cannot-count': [
    NONE_ALLOWED,
    ({ own }) => set(own.spec, { minAvailable: 0, maxUnavailable: undefined }),
  ],
  'affinity-required': [
    /Pending/,
    ({ own }) => set(termOf(own, 'podAffinity'), { labelSelector: labelled({ app: 'db' }) }),
  ],
  'anti-affinity': [
    ONE_NODE,
    ({ own }) => set(termOf(own, 'podAntiAffinity'), { labelSelector: labelled(web) }),
  ],
  spread: [ONE_NODE, spreadSelf],
  'placement-no-selector': [ONE_NODE, spreadSelf],
  'target-missing': [
    NO_SCALE,
    (model) => {
      const {
        first: { apiVersion, kind },
        own,
      } = model;
      if (/Job|DaemonSet/.test(kind)) return remove(model);
      return set(own.spec, { scaleTargetRef: { apiVersion, kind, name: 'web' } });
    },
  ],
  'target-nothing-near': [NO_SCALE, remove],
  'target-other-namespace': [NO_SCALE, moveToShop],
  'target-group': [NO_SCALE, ({ own }) => set(own.spec.scaleTargetRef, { apiVersion: 'apps/v1' })],
};

/** The simulator has no Prometheus, and a preference has no certain effect. */
const NOT_SHOWN = ['affinity-preferred', 'service-monitor', 'monitor-by-pod-labels', 'pod-monitor'];

/** These never reach the cluster, or are put right by a controller before the audit could look. */
const NEVER_LIVE = ['selector-template-mismatch', 'adoptable-pod'];

async function replayOf(reason, objects) {
  const finding = (await reportOn(objects)).findings.find((one) => one.reason === reason);
  expect(finding).toBeDefined();
  return { rule: finding.rule, replay: replayFinding(finding, wording) };
}

async function tryOut(reason, objects) {
  const [symptom, fix] = TRIALS[reason];
  const { rule, replay } = await replayOf(reason, objects);
  const { actions, command, redo } = replay;
  const shownBy = ({ exchanges }) => {
    const { stdout, stderr } = exchanges.findLast(({ line }) => line === command);
    return stdout + stderr;
  };
  const rulesIn = ({ shell }) => auditLive(shell.cluster).findings.map((one) => one.rule);

  const opened = await (await openSession(withChosenNodes(PLAYGROUND, actions))).after(actions);
  expect(shownBy(opened)).toMatch(symptom);
  expect(opened.exchanges.filter(({ line, exit }) => line !== command && exit !== 0)).toEqual([]);
  // With its last StatefulSet gone, a cluster reads as a dump that left out that kind.
  if (!NEVER_LIVE.includes(rule) && reason !== 'controller-gone')
    expect(rulesIn(opened)).toContain(rule);

  const write = actions.find(({ type }) => type === 'write');
  const all = loadAll(write.text);
  const first = all.find(({ kind }) => kind !== 'Namespace');
  const deletion = fix({ first, own: all.at(-1), all });
  const text = all.map((one) => dump(one, { skipInvalid: true })).join('---\n');
  const lines = [...(deletion ? [deletion] : []), ...(all.length > 0 ? [redo] : [])];
  const fixed = await opened.after([
    ...actions,
    { ...write, text },
    ...[...lines, command].map(run),
  ]);
  expect(fixed.exchanges.slice(-1 - lines.length, -1).filter(({ exit }) => exit !== 0)).toEqual([]);
  expect(shownBy(fixed)).not.toMatch(symptom);
  expect(shownBy(fixed)).not.toMatch(/Pending|^error/im);
  expect(rulesIn(fixed)).not.toContain(rule);
}

test.each(Object.keys(SCENES).filter((reason) => !NOT_SHOWN.includes(reason)))('%s', (reason) =>
  tryOut(reason, SCENES[reason].objects),
);

test.each(NOT_SHOWN)('%s has no link', async (reason) => {
  expect((await replayOf(reason, SCENES[reason].objects)).replay).toBeUndefined();
});

/** The scene with another kind for each workload that people write. */
function recast(reason, kind) {
  const written = SCENES[reason].objects.filter(({ metadata }) => !metadata.ownerReferences);
  return written.map((object) => {
    if (!/^(Deployment|DaemonSet)$/.test(object.kind)) return object;
    const { template, selector, replicas } = object.spec;
    const labels = template.metadata.labels;
    const own = { podSpec: template.spec, replicas };
    const selectors = {
      ReplicationController: selector?.matchLabels,
      Job: undefined,
      CronJob: undefined,
    };
    const made = workload(kind, '', labels, {
      ...own,
      selector: kind in selectors ? selectors[kind] : selector,
    });
    const apiVersion = kind === 'Rollout' ? 'argoproj.io/v1alpha1' : made.apiVersion;
    return { ...made, apiVersion, metadata: object.metadata };
  });
}

const SCALED = ['StatefulSet', 'ReplicaSet', 'ReplicationController'];
const BATCH = ['Job', 'CronJob'];
const BUILT_IN = [...SCALED, ...BATCH, 'DaemonSet'];
const EVERY_KIND = [...BUILT_IN, 'Rollout'];

/** One reason of each rule, with the other kinds of workload that it can be about. */
const KINDS = {
  stray: ['StatefulSet', ...BATCH, 'Rollout'],
  'spans-job': EVERY_KIND,
  'label-missing': EVERY_KIND,
  overlap: [...SCALED, 'DaemonSet'],
  'adopted-by-daemon-set': [],
  'template-differs': [...SCALED, 'DaemonSet'],
  volatile: ['StatefulSet', 'ReplicaSet', 'DaemonSet'],
  'host-network': BUILT_IN,
  'port-unnamed': EVERY_KIND,
  'policy-unmatched': EVERY_KIND,
  'dns-no-rule': BUILT_IN,
  'budget-unmatched': EVERY_KIND,
  'budget-spans': EVERY_KIND,
  'budgets-overlap': [...SCALED, ...BATCH],
  'budget-needs-all': [...SCALED, 'Rollout'],
  'anti-affinity': [...SCALED, ...BATCH],
  'target-missing': EVERY_KIND,
};

test.each(Object.entries(KINDS).flatMap(([reason, kinds]) => kinds.map((kind) => [reason, kind])))(
  '%s, for a %s',
  (reason, kind) => tryOut(reason, recast(reason, kind)),
);

test("a name with a line break stays inside the playground's comments", async () => {
  const [app, service, job] = SCENES['spans-job'].objects;
  const objects = [app, service, { ...job, metadata: { name: 'a\nkubectl delete ns default' } }];
  const { actions } = (await replayOf('spans-job', objects)).replay;
  expect(actions.filter(({ line }) => line?.includes('\n'))).toEqual([]);
});
