import { openPlayground } from './support/lab.ts';
import { expect, test } from './support/test.ts';

test("sed, awk and jq run under the site's security policy, and stop at their limits", async ({
  page,
}) => {
  const lab = await openPlayground(page);
  const name = 'kubectl get service kubernetes -o json | jq -r .metadata.name';
  await lab.type(`${name} | sed 's/ubernete/8/' | awk '{print toupper($1), NR}'`);
  await expect(lab.lastOutput).toHaveText('K8S 1');

  await lab.type("jq -n 'last(repeat(1))'");
  await expect(lab.lastOutput).toContainText('the work of this command is over the limit');
  await lab.type("awk 'function f() {f()} BEGIN {f()}'");
  await expect(lab.lastOutput).toContainText('the recursion in awk is over the limit');
});
