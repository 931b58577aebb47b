import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { LESSONS } from '../../audit/finding.ts';
import { podsOf } from '../../audit/pods-of.ts';
import { inBrief, intakeOf, reportOn } from '../../audit/testing/objects.ts';
import { SCENES, SECRET, withSecrets } from '../../audit/testing/scenes.ts';
import { parseSelector } from '../../selector/parse.ts';
import { readText } from '../files/read-text.ts';
import { readLab } from '../labs/read-lab.ts';
import { readCatalogue } from '../messages/read-catalogue.ts';
import { decodeShare } from '../work/share-link.ts';
import { sessionOf } from '../testing/session.ts';
import { queryPods } from './query.ts';
import { sampleDump } from './sample.ts';
import { viewFinding, viewReport } from './view.ts';
import { Wording } from './wording.ts';

const LOCALES = ['en', 'ja', 'zh-cn'];
const wordings = LOCALES.map((locale) => new Wording(readCatalogue(locale)));
const [wording] = wordings;
const DUMP = 'kubectl get all,endpointslices,netpol,pdb,namespaces -A -o json';
const auditOf = async (text) => audit(await intakeOf(text));
const dumpOf = async ({ shell }) => (await shell.run(DUMP)).stdout;

async function viewOf(reason, objects = SCENES[reason].objects) {
  const report = await reportOn(objects);
  const finding = report.findings.find((one) => one.reason === reason);
  const view = await viewFinding(finding, wording, 'empty-cluster');
  return { report, view, actions: view.share && (await decodeShare(view.share)).work.actions };
}

test.each(Object.keys(SCENES))(
  '%s has whole sentences, and no secret in its view or its link',
  async (reason) => {
    const { report, view, actions } = await viewOf(reason, withSecrets(SCENES[reason].objects));
    const [finding] = report.findings.filter((one) => one.reason === reason);
    for (const words of wordings)
      expect(words.says(finding) + words.fix(finding)).not.toMatch(/[{}]/);
    const kept = report.inventory.namespaces;
    expect(JSON.stringify([kept, viewReport(report, wording), view, actions])).not.toContain(
      SECRET,
    );
  },
);

test.each([
  ['stray', ['Service web', 'Deployment web', ' Pod web-* <', 'Pod debug <']],
  ['value-differs', ['Service b', 'Deployment a', ' Pod a-*']],
  ['dns-tcp-only', ['NetworkPolicy out', 'NetworkPolicy deny', 'Deployment web', ' Pod web-*']],
  ['anti-affinity', ['Deployment web', ' Pod web-*']],
  ['service-monitor', ['ServiceMonitor web', 'Service web']],
  [
    'replica-set-gone',
    ['Deployment web', ' Pod web-*', 'ReplicaSet web-old gone', ' Pod web-old-x'],
  ],
])('the picture of %s', async (reason, expected) => {
  const { view } = await viewOf(reason);
  const rows = view.picture.rows.map(({ card: { kind, name, state, routes }, tree }) => {
    const marks = `${state === 'gone' ? ' gone' : ''}${routes.length > 0 ? ' <' : ''}`;
    return `${' '.repeat(tree.length)}${kind} ${name}${marks}`;
  });
  expect(rows).toEqual(expected);
});

test.each(Object.entries(LESSONS))('%s links to a section that exists', (_rule, target) => {
  const [chapter, section] = target.split('#');
  for (const locale of LOCALES)
    expect(readText(`content/${locale}/${chapter}.mdx`)).toContain(` id="${section}"`);
});

test('the sample has findings, and answers selectors', async () => {
  const report = await auditOf(await sampleDump(readLab('audit-sample', 'a test')));
  expect(inBrief(report)).toEqual([
    'stray-endpoint Service/default/shop',
    'service-spans-workloads Service/default/shop',
    'volatile-selector Deployment/default/cart',
    'service-selects-nothing Service/default/cart',
    'overlapping-selectors Deployment/default/shop',
  ]);
  const { counts } = queryPods(report.inventory, parseSelector('app=shop,!role'));
  expect(counts).toEqual({ pods: 3, allPods: 5, templates: 1, allTemplates: 3 });
  expect(queryPods(report.inventory, [], 'elsewhere').counts.allPods).toBe(0);
});

test("a twin's Pods are not a Deployment's", async () => {
  const namespace = (
    await auditOf(await dumpOf(await sessionOf('shared-labels')))
  ).inventory.namespace('default');
  const blue = namespace.declared.find(({ name }) => name === 'blue');
  expect(podsOf(blue, namespace)).toMatchObject({
    found: [{ reason: 'owner-walk' }, { reason: 'owner-walk' }],
    passedOver: 1,
  });
});
