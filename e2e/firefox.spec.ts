import { expect } from '@playwright/test';
import { test } from './support/firefox.ts';

const PROMPT = '.prompt textarea';
const EDITOR = '.editor textarea';
const PODS = '.bench .picture-row[data-kind="Pod"]';
const LINK = '.lab-notice input';
const containing = (text) => [expect.stringContaining(text)];

test.describe('in Firefox @release', () => {
  test('a guided lab runs, steps, resumes and is shared', async ({ visit }) => {
    const place = '#lab-replicaset-stray';
    const lab = await visit('en/membership/', place);
    for (const name of ['Run', 'Run', 'Run', 'Next decision']) await lab.press(name);
    await lab.expect('.bench [data-kind="ReplicaSet"]').toEqual(containing('has 3, wants 2'));
    await lab.type(PROMPT, 'sleep 10\n');
    await lab.expect(PODS).toHaveLength(2);
    await lab.press('Share');

    const shared = await visit(await lab.valueOf(LINK), place, true);
    await shared.expect('.exchange').toHaveLength(4);
    const resumed = await visit('ja/membership/', place);
    await resumed.expect('.exchange').toHaveLength(4);
  });

  test('the playground has every engine, and a cut link costs no work', async ({ visit }) => {
    const lab = await visit('en/playground/', '.playground');
    await lab.type(PROMPT, 'dig +short kubernetes.default.svc.cluster.local; terraform version\n');
    await lab
      .expect('.exchange .output')
      .toEqual([expect.stringMatching(/10\.43\.0\.1.*Terraform v/s)]);
    await lab.press('Share');

    const cut = await visit((await lab.valueOf(LINK)).slice(0, -6), '.playground');
    await cut.expect('[role="alert"] .lab-notice').toEqual(containing('cut off'));
    await cut.press('Reset');
    await cut.expect('.exchange').toHaveLength(0);
    await cut.press('Undo');
    await cut.expect('.exchange').toHaveLength(1);
  });

  test('sed, awk and jq run', async ({ visit }) => {
    const lab = await visit('en/playground/', '.playground');
    await lab.type(PROMPT, "jq -n 20+1 | sed s/1/2/ | awk '{print $1 * 2}'\n");
    await lab.expect('.exchange .output').toEqual([expect.stringMatching(/^44\s*$/)]);
  });

  test('an incident is graded', async ({ visit }) => {
    const lab = await visit('en/incidents/#incident-debug-pod', '#incident-debug-pod');
    await lab.type(PROMPT, 'kubectl label pod debug app-\n');
    await lab.press('Check my fix');
    await lab.expect('.brief-verdict').toEqual(containing('Solved.'));
  });

  test('each lab without a shell follows the reader', async ({ visit }) => {
    const selector = await visit('en/selectors/', '[data-work]:has(.selector-bench)');
    await selector.type('[aria-label="Set a label on scratch"]', 'env=prod\n');
    await selector.expect('[data-selected="true"] > p > b').toEqual(['web-2']);

    const timeline = await visit('en/ownership/', '[data-work]:has(.timeline)');
    await timeline.expect('td[data-tone="missed"]').not.toHaveLength(0);
    await timeline.type('select', '10');
    await timeline.expect('td[data-tone="missed"]').toHaveLength(0);

    const resolver = await visit('en/dns/', '[data-work]:has(.resolver)');
    await resolver.type('.resolver-settings .switch:last-child input', ' ');
    await resolver.expect('.waterfall-total').toEqual(containing('10 queries'));

    const corefile = await visit('en/coredns/', '#corefile-chain');
    await corefile.press('Ask 10 s later');
    await corefile.expect('[data-answers="true"]').toEqual(containing('cache'));

    const plan = await visit('en/terraform/', '#plan-terraform-edits');
    await plan.press('Write the moved blocks');
    await plan.expect('.plan-totals').toEqual(containing('0 to destroy'));
    await plan.type(EDITOR, '# mine\n');
    await plan.press('Share');
    const shared = await visit(await plan.valueOf(LINK), '#plan-terraform-edits', true);
    await expect.poll(() => shared.valueOf(EDITOR)).toContain('# mine');

    const identity = await visit('en/terraform/', '#identity-lab');
    await identity.type('.switch:nth-child(3) input', ' ');
    await identity.expect('[data-fate="ignored"]').toHaveLength(1);
  });

  test('the audit reads a sample, and refuses what is no manifest', async ({ visit }) => {
    const audit = await visit('en/audit/', '.sl-markdown-content');
    await audit.type('.audit textarea', 'NAME READY\nweb 1/1');
    await audit.press('Audit this text');
    await audit.expect('.audit [role="alert"]').toContainEqual(expect.stringContaining('-o json'));
    await audit.press('Load a sample');
    await audit.expect('.audit-finding').toHaveLength(5);
  });
});
