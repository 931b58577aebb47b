import { expect, it } from 'vitest';
import { AZURE_EXAMPLE, keyed, planOf, resource, stateAfter } from '../testing/scene.ts';
import { readState } from './read-state.ts';
import { writeState } from './write-state.ts';

const TEXT = `${AZURE_EXAMPLE}${keyed('k', ['__proto__', '10', '9', '<"\\>'])}${resource(
  'typed',
  'count = 1',
  'input = [toset([1]), tomap({ a = [null] }), tolist([]), tostring(null), 1 / 3, 1e30, { __proto__ = true }]',
  'triggers_replace = terraform_data.k["9"].id',
)}output "o" {\nvalue = tolist(["a"])\nsensitive = true\n}\n`;
const FILE = writeState(stateAfter(TEXT));

it('reads back all that it wrote, types included', () => {
  const { state } = readState(FILE);
  expect(writeState(state)).toBe(FILE);
  expect(planOf(TEXT, state).hasChanges).toBe(false);
});

it.each([
  ['{', 'it is not valid JSON'],
  ['[]', 'the whole is not an object'],
  [FILE.replace('"version": 4', '"version": 5'), 'its version is not 4'],
  [FILE.replace('"index_key": "10"', '"index_key": "9"'), 'it has terraform_data.k["9"] twice'],
  [FILE.replace('"type": "string"', '"type": "text"'), 'there is no type "text"'],
])('names what is wrong with a damaged file (%#)', (text, cause) => {
  expect(readState(text).diagnostics[0].detail).toContain(
    `terraform.tfstate is not a state file: ${cause}.`,
  );
});

it("does not plan against a real provider's objects", () => {
  const text = FILE.replace(
    'matchbook.invalid/simulated/none',
    'registry.terraform.io/hashicorp/azurerm',
  );
  expect(readState(text).diagnostics[0].kind).toBe('not-modelled');
});
