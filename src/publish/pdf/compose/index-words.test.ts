import { expect, test } from 'vitest';
import { commandsIn, fieldIn, headingOf } from './index-words.ts';

test.each([
  ['kubectl -n kube-system rollout status deploy/a | tail -1', ['kubectl rollout status']],
  ['kubectl exec client -- wget -qO- web', ['kubectl exec', 'wget']],
  ['terraform state mv a b && terraform plan', ['terraform state mv', 'terraform plan']],
  ['echo kubectl get', []],
  ['digest', []],
])('the commands in %s', (line, commands) => {
  expect(commandsIn(line)).toEqual(commands);
});

test.each([
  ['hostNetwork: true', 'hostNetwork'],
  ['spec.selector', 'selector'],
  ['triggers_replace', 'triggers_replace'],
  ['main.tf', undefined],
  ['web', undefined],
])('the field in %s', (code, field) => {
  expect(fieldIn(code)).toBe(field);
});

test('a word is filed by its letter, its row of the kana or its pinyin', () => {
  const under = (locale, words) => words.map((word) => headingOf(word, locale)).join('');
  expect(under('en', ['adoption', 'Zone', 'for_each'])).toBe('AZF');
  expect(under('ja', ['ひきとり', 'ゾーン', 'ラベル', 'Pod', '名前'])).toBe('はさらP');
  expect(under('zh-cn', ['标签', '收养', '选择器', '节点', '终止中', '命名空间', 'Pod'])).toBe(
    'BSXJZMP',
  );
});
