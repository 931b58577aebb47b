// Every JavaScript object has these. Wherever a user names something, they are names like any other.
import { describe, expect, it } from 'vitest';
import { ALL_ADD_ONS } from './add-ons/all.ts';
import { Shell } from './shell.ts';

const TERRAFORM = `variable "NAME" {}
locals { NAME = { NAME = var.NAME } }
resource "terraform_data" "NAME" {
  for_each = local.NAME
  input    = each.value
}
output "NAME" { value = terraform_data.NAME["NAME"].output }`;

/** Each line, and what it prints. Kubernetes refuses `__proto__` as a label, as it does `__other__`. */
const USES = {
  'a file': ['echo a > NAME; cat NAME; ls NAM*; rm NAME; cat NAME', 'a\nNAME\n'],
  'a variable': ['echo "[$NAME]"; NAME=a; echo $NAME', '[]\na\n'],
  'a label': [
    'k get ns -l NAME -o name; k label ns default NAME=a; k get ns -l NAME=a -o name; k label ns default NAME-',
    'namespace/default labeled\nnamespace/default\nnamespace/default unlabeled\n',
  ],
  'an annotation': ['k annotate ns default NAME=a -o jsonpath={.metadata.annotations.NAME}', 'a'],
  "a ConfigMap's key": [
    `k create cm a --from-literal=NAME=b -o yaml | grep NAME; k patch cm a -p '{"data":{"NAME":"c"}}' -o jsonpath={.data}`,
    '  NAME: b\n{"NAME":"c"}',
  ],
  "a container's variable": [
    'k run a --image=a --env=NAME=b > /dev/null; k exec a -- printenv NAME',
    'b\n',
  ],
  'a hosts entry': [
    'echo -e ". {\\nhosts {\\n192.0.2.1 NAME\\n}\\n}" > Corefile; coredns > /dev/null; dig +short NAME',
    '192.0.2.1\n',
  ],
  'what Terraform names': [
    `cat > main.tf <<E\n${TERRAFORM}\nE\nterraform apply -auto-approve -var NAME=a > /dev/null; terraform state list; terraform output`,
    'terraform_data.NAME["NAME"]\nNAME = "a"\n',
  ],
};

describe.each(['__proto__', 'constructor', 'toString'])('%s is an ordinary name', (name) => {
  const shell = new Shell({ addOns: ALL_ADD_ONS });
  const named = (text, stand = name) =>
    text.replaceAll('NAME', stand).replace('NAM*', `${stand.slice(0, 4)}*`);

  it.each(Object.entries(USES))('for %s', async (use, [line, printed]) => {
    const { stdout, stderr } = await shell.run(named(line));
    if (name === '__proto__' && /label|annotation/.test(use)) {
      expect(stderr).toBe(
        (await shell.run(named(line, '__other__'))).stderr.replaceAll('__other__', name),
      );
      expect(stderr).toContain('must start and end with an alphanumeric');
    } else {
      expect(stdout).toBe(named(printed));
    }
  });
});
