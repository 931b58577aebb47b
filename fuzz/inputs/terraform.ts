import { apply } from '../../src/terraform/apply.ts';
import { plan } from '../../src/terraform/plan.ts';
import { EMPTY_STATE, type State } from '../../src/terraform/state/state.ts';
import { textsLike } from './corpus.ts';
import type { Language } from './edited-text.ts';
import { words } from './pieces.ts';

export const HCL: Language = {
  samples: textsLike(/^(?:resource|variable|locals|output|moved) /m).filter(
    ({ length }) => length < 400,
  ),
  pieces: [
    ...words(`" \${ %{ ~} } { [ ] ( ) [*] .* ... => ? : == && ! - / null true [] {} "" "\\u" /* //
      each.key each.value count.index var.constructor local.__proto__ terraform_data.a self.id
      optional(any) list(string) toset([]) "__proto__"`),
    ...[
      '<<-E\n',
      '\nE\n',
      '%{if true}',
      '%{endif}',
      'for k, v in ',
      'count = 2',
      'sensitive = true',
    ],
    ...['for_each = { constructor = 1, __proto__ = 2 }', 'depends_on = [terraform_data.a]'],
    ...['lifecycle { create_before_destroy = true }', 'lifecycle { ignore_changes = all }'],
    'moved {\nfrom = terraform_data.server\nto = terraform_data.a\n}',
    'resource "terraform_data" "a" { input = terraform_data.server }',
  ],
  brackets: [
    ['[', ']'],
    ['(', ')'],
    ['"${', '}"'],
    ['{a=', '}'],
    ['!', ''],
    ['list(', ')'],
  ],
};

export function stateOf(configuration: string): State {
  const planned = plan({ 'main.tf': configuration }, EMPTY_STATE);
  if (!planned.ok) throw new Error(planned.text);
  return apply(planned).state;
}
