// What each function gives is held to real Terraform by conformance/cases/terraform-functions.
import { expect, it } from 'vitest';
import { planOf } from '../../testing/scene.ts';
import { BUILTINS, OTHER_FUNCTIONS } from './table.ts';

it('does not call a modelled function unmodelled', () => {
  expect(OTHER_FUNCTIONS.filter((name) => BUILTINS.has(name))).toEqual([]);
});

it.each(['toset([{}, 2])', 'tolist([{}, []])', 'tomap({ a = {}, b = true })'])(
  'does not take any value for an object with no attributes: %s',
  (call) => {
    const { diagnostics } = planOf(`output "o" { value = ${call} }`);
    expect(diagnostics).toMatchObject([{ detail: expect.stringContaining('of any single type') }]);
  },
);
