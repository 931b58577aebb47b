// Terraform files that always parse, so that the planner does the accepting and refusing.

import * as fc from 'fast-check';
import { atoms, expressions } from './expressions.ts';
import { oneOf, words } from './pieces.ts';

const REFERENCES = words(`var.v local.l terraform_data.a terraform_data.a[0].id
  terraform_data.constructor cloud_disk.b.id each.value count.index`);
const TYPES = words(`any any string number list(string) set(any) map(any) tuple([any,string])
  object({a=optional(any,1)})`);
const DEFAULTS = words('null null 1 "2" [] [1,"a"] {} {a=[]}');
const VALIDATIONS = ['', '', 'validation {\ncondition = var.v != _\nerror_message = "No."\n}'];
const VERSIONS = ['">= 1.0"', '"~> 1.15.0, != 1.15.1"', '"> 1"', '_'];
const ADDRESSES = words(`terraform_data.a terraform_data.a[0] terraform_data.a[1]
  terraform_data.a["b"] terraform_data.constructor terraform_data.constructor["__proto__"]`);
/** Each `_` that stands alone takes an expression. */
const REPETITIONS = [
  ...['', '', 'count = 1', 'count = 2', 'count = 3', 'count = _'],
  ...['for_each = _', 'for_each = toset(["b"])', 'for_each = { b = _, __proto__ = 1 }'],
];
const SETTINGS = [
  ...['', '', '', 'triggers_replace = _', 'depends_on = [terraform_data.a]'],
  ...words('create_before_destroy=true prevent_destroy=true ignore_changes=[input]').map(
    (setting) => `lifecycle { ${setting} }`,
  ),
];

/** A state for them to be planned against comes from this. */
export const EARLIER_CONFIGURATION = `
resource "terraform_data" "a" {
  count = 2
  input = { a = ["b", count.index] }
}
resource "cloud_disk" "b" { input = terraform_data.a[0].id }
`;

const atom = atoms(REFERENCES);
const value = fc.oneof(
  { weight: 7, arbitrary: atom },
  { weight: 1, arbitrary: expressions(atom, 1) },
);

function block(header: string, ...choices: readonly (readonly string[])[]): fc.Arbitrary<string> {
  const lines = choices.map((choice) =>
    fc.tuple(oneOf(choice), value).map(([line, text]) => line.replace(/\b_\b/, () => text)),
  );
  return fc.tuple(...lines).map((body) => [`${header} {`, ...body, '}\n'].join('\n'));
}

function resource(labels: string): fc.Arbitrary<string> {
  return block(`resource ${labels}`, REPETITIONS, ['input = _'], SETTINGS);
}

function perhaps(blocks: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.oneof(fc.constant(''), fc.constant(''), blocks);
}

const setTo = (name: string, texts: readonly string[]): string[] =>
  texts.map((text) => `${name} = ${text}`);

export const CONFIGURATIONS = fc
  .tuple(
    resource('"terraform_data" "a"'),
    perhaps(resource('"terraform_data" "constructor"')),
    perhaps(resource('"cloud_disk" "b"')),
    perhaps(block('variable "v"', setTo('type', TYPES), setTo('default', DEFAULTS), VALIDATIONS)),
    perhaps(block('terraform', setTo('required_version', VERSIONS))),
    perhaps(block('locals', ['l = _'])),
    perhaps(block('output "__proto__"', ['value = _'], ['', 'sensitive = true'])),
    perhaps(block('moved', setTo('from', ADDRESSES), setTo('to', ADDRESSES))),
  )
  .map((blocks) => blocks.join(''));
