import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { terraformAddOn } from '../../shell/add-ons/terraform/add-on.ts';
import { Shell } from '../../shell/shell.ts';
import { allFindings, audit } from '../audit.ts';
import { Intake } from '../intake.ts';

async function reportOn(text, exemptions) {
  const intake = new Intake();
  await intake.read({ name: 'plan.json', bytes: [new TextEncoder().encode(text)] });
  return audit(intake, exemptions);
}

const codeIn = (report) => report.inputFindings.map(({ code }) => code).join('');
const planOf = (...changes) =>
  JSON.stringify({ terraform_version: '1.15.5', resource_changes: changes });
const change = (address, actions, before, after) => ({
  address,
  change: { actions, before, after },
});

describe('plans that real Terraform made', () => {
  // After each plan, the recording applies a fix, and plans again.
  const { commands: steps } = JSON.parse(
    readFileSync('conformance/recordings/cases/terraform-plan-audit.json', 'utf8'),
  );
  const plans = steps.flatMap((step, at) =>
    step.run.includes('show -json') ? [[at, step.stdout]] : [],
  );

  test('there are several', () => expect(plans.length).toBeGreaterThan(5));

  test.each(plans)(
    'step %i gets the fix that was recorded, and that loses nothing',
    async (at, json) => {
      const [, fix] = /<<'END'\n(.*)END$/s.exec(steps[at + 1].run.trim());
      const report = await reportOn(json);
      expect(codeIn(report)).toBe(fix);
      expect(JSON.stringify(allFindings(report))).not.toContain('secret');
      expect(steps[at + 2].stdout).not.toContain('keep-secret');
    },
  );
});

test('the commands for any change to a list keep every object that stays in it', async () => {
  const names = fc.shuffledSubarray(['a', 'b', 'c', 'd', 'e'], { minLength: 1 });
  const forms = fc.constantFrom(
    (list) => `count = length(${list})\n triggers_replace = ${list}[count.index]`,
    (list) => `for_each = { for at, item in ${list} : at => item }\n triggers_replace = each.value`,
  );
  const property = fc.asyncProperty(names, names, forms, async (before, after, form) => {
    const text = (items) => `resource "terraform_data" "x" {\n ${form(JSON.stringify(items))}\n}`;
    const shell = new Shell({ files: { 'main.tf': text(before) }, addOns: [terraformAddOn] });
    await shell.run('terraform apply -auto-approve');
    shell.writeFile('main.tf', text(after));
    await shell.run('terraform plan -out=saved');
    const { inputFindings } = await reportOn(
      (await shell.run('terraform show -json saved')).stdout,
    );
    for (const { code } of inputFindings) {
      if (code.startsWith('moved'))
        shell.writeFile('main.tf', `${shell.files.get('main.tf')}\n${code}`);
      else expect((await shell.run(code)).stderr).toBe('');
    }
    const { stdout } = await shell.run('terraform apply -auto-approve');
    const gone = before.filter((name) => !after.includes(name));
    expect(stdout).toContain(` ${gone.length} destroyed.`);
  });
  await fc.assert(property, { numRuns: 40 });
});

test('what a provider computed does not hide a match, and a changed argument does', async () => {
  const old = { id: 'b-1', name: 'logs', tags: { team: 'a' }, policy: '', rules: [] };
  const renamed = (after) =>
    planOf(
      change('cloud_bucket.b["old"]', ['delete'], old, null),
      change('cloud_bucket.b["new"]', ['create'], null, after),
    );
  const report = await reportOn(renamed({ name: 'logs', tags: { team: 'a' }, policy: null }));
  expect(report.inputFindings).toMatchObject([
    { facts: { from: 'cloud_bucket.b["old"]', to: 'cloud_bucket.b["new"]' } },
  ]);
  expect((await reportOn(renamed({ name: 'other', tags: { team: 'a' } }))).inputFindings).toEqual(
    [],
  );
  expect((await reportOn(renamed({}))).inputFindings).toEqual([]);
});

test.each([
  ['no values', 'triggers_replace = "x"', ''],
  ['an argument fewer', 'input = "x"\ntriggers_replace = "y"', 'input = "x"'],
  ['a shorter list', 'input = ["x", "y"]', 'input = ["x"]'],
  ['a smaller map', 'input = { a = 1, "a/b" = 2 }', 'input = { a = 1 }'],
])('a new terraform_data with %s is not the old one', async (_, before, after) => {
  const text = (name, body) => `resource "terraform_data" "${name}" {\ncount = 1\n${body}\n}`;
  const shell = new Shell({ files: { 'main.tf': text('a', before) }, addOns: [terraformAddOn] });
  await shell.run('terraform apply -auto-approve');
  const findingsWith = async (body) => {
    shell.writeFile('main.tf', text('b', body));
    await shell.run('terraform plan -out=saved');
    return (await reportOn((await shell.run('terraform show -json saved')).stdout)).inputFindings;
  };
  expect(await findingsWith(after)).toEqual([]);
  expect(await findingsWith(before)).toHaveLength(1);
});

test('a shift is found although an update keeps the id of the object that was there', async () => {
  const user = (id, name) => ({ id, name, path: '/' });
  const text = planOf(
    change('cloud_user.u[0]', ['update'], user('u-0', 'ana'), user('u-0', 'bo')),
    change('cloud_user.u[1]', ['delete'], user('u-1', 'bo'), null),
  );
  expect(
    codeIn(await reportOn(text))
      .match(/\[\d\]/g)
      .join(''),
  ).toBe('[0][2][1][0]');
  expect(await reportOn(text, [{ rule: 'plan-shifts-index' }])).toMatchObject({
    inputFindings: [],
    silenced: 1,
  });
});

test.each([
  ['a state', '{"format_version":"1.0","terraform_version":"1.15.5","values":{}}', 'not-a-plan'],
  ['a log', '{"@module":"terraform.ui"}\n{"@module":"terraform.ui"}', 'not-a-plan'],
  ['a bad address', planOf(change('a b', ['create'])), 'bad-plan'],
  ['no actions', planOf({ address: 'a.b' }), 'bad-plan'],
  [
    'too many changes',
    planOf(...Array.from({ length: 2001 }, (_, at) => change(`a.b[${at}]`, ['create']))),
    'plan-too-large',
  ],
])('%s is refused', async (_, text, reason) => {
  await expect(reportOn(text)).rejects.toMatchObject({ reason, place: { file: 'plan.json' } });
});
