import { describe, expect, test } from 'vitest';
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

const wording = new Wording(readCatalogue('en'));
const DUMP = 'kubectl get all,endpointslices -A -o json';
const auditOf = async (text) => audit(await intakeOf(text));
const dumpOf = async ({ shell }) => (await shell.run(DUMP)).stdout;

async function viewOf(reason, objects = SCENES[reason].objects) {
  const report = await reportOn(objects);
  const finding = report.findings.find((one) => one.reason === reason);
  const view = await viewFinding(finding, wording, 'empty-cluster');
  return { report, view, actions: (await decodeShare(view.share)).work.actions };
}

describe.each(Object.entries(SCENES))('%s', (reason, { objects, found: [, rule] }) => {
  test('has whole sentences, and no secret in its view or its link', async () => {
    const { report, view, actions } = await viewOf(reason, withSecrets(objects));
    expect(view.says + view.fix).not.toMatch(/[{}]/);
    const kept = report.inventory.namespaces;
    expect(JSON.stringify([kept, viewReport(report, wording), view, actions])).not.toContain(
      SECRET,
    );
  });

  test('comes about in the playground', async () => {
    const { actions } = await viewOf(reason);
    const session = await (await sessionOf('empty-cluster')).after(actions);
    const errors = session.exchanges.map(({ stderr }) => stderr).join('');

    if (rule === 'selector-template-mismatch') return expect(errors).toMatch(/invalid.*selector/s);
    expect(errors).toBe('');
    if (rule === 'adoptable-pod') {
      expect(session.moments.map(({ decision }) => decision.action)).toContain('adopt');
    } else if (reason === 'controller-gone') {
      expect((await session.shell.run('kubectl get all')).stdout).toMatch(
        /^pod\/db-0 .*Terminating/m,
      );
    } else {
      const { findings } = await auditOf(await dumpOf(session));
      expect(findings.map((finding) => finding.reason)).toContain(reason);
    }
    const { stdout } = await session.shell.run('sleep 30; kubectl get pods -A');
    expect(stdout).not.toMatch(/CrashLoopBackOff|Error|Completed| ago\)/);
  });
});

test.each([
  ['stray', ['Service web', 'Deployment web', ' Pod web-* <', 'Pod debug <']],
  ['value-differs', ['Service b', 'Deployment a', ' Pod a-*']],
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
  expect(readText(`content/en/${chapter}.mdx`)).toContain(` id="${section}"`);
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
