import type { Node } from 'estree';
import type { MdxJsxAttribute } from 'mdast-util-mdx-jsx';
import { choices, likelyMeant } from '../../../course/files/author-error.ts';
import { lineOf, type Element } from '../../../course/outline/props.ts';
import { declaredProps, type DeclaredProp } from './declared-props.ts';
import type { Finding } from './syntax.ts';

/** These are Astro's, and any component takes them. */
const DIRECTIVE = /^slot$|^\w+:/;
const COMPUTED = Symbol('computed');

const ADVICE = new Map([
  ['string', 'text in quotes'],
  ['number', 'a number in braces, such as {2}'],
  ['string[]', "a list in braces, such as {['a', 'b']}"],
]);

function literalOf(node: Node | null | undefined): unknown {
  if (node?.type === 'ExpressionStatement') return literalOf(node.expression);
  if (node?.type === 'Literal') return node.value;
  if (node?.type === 'ArrayExpression') {
    const items = node.elements.map(literalOf);
    return items.includes(COMPUTED) ? COMPUTED : items;
  }
  if (node?.type !== 'ObjectExpression') return COMPUTED;

  const entries = node.properties.map((one): [unknown, unknown] => {
    if (one.type !== 'Property' || one.computed) return ['', COMPUTED];
    return [
      one.key.type === 'Identifier' ? one.key.name : literalOf(one.key),
      literalOf(one.value),
    ];
  });
  return entries.some(([, value]) => value === COMPUTED) ? COMPUTED : Object.fromEntries(entries);
}

function isAccepted({ value }: MdxJsxAttribute, { accepts }: DeclaredProp): boolean {
  if (typeof value === 'string' || !value) return accepts(value ?? true);
  const literal = literalOf(value.data?.estree?.body[0]);
  return literal === COMPUTED || accepts(literal);
}

/** @param component Our name for it, which the page may have imported as another. */
export function propFindings(element: Element, component: string): Finding[] {
  const declared = declaredProps(component);
  if (!declared) return [];
  const attributes = element.attributes.filter((one) => one.type === 'mdxJsxAttribute');
  const hasSpread = attributes.length < element.attributes.length;
  const absent = [...declared.keys()].filter(
    (name) => !attributes.some((one) => one.name === name),
  );
  const missing = new Set(absent.filter((name) => !hasSpread && !declared.get(name)?.isOptional));

  const findings: Finding[] = [];
  for (const attribute of attributes.filter(({ name }) => !DIRECTIVE.test(name))) {
    const { name, position } = attribute;
    const line = position?.start.line ?? lineOf(element);
    const prop = declared.get(name);
    if (!prop) {
      const meant = likelyMeant(name, absent) ?? (missing.size === 1 ? [...missing][0] : undefined);
      missing.delete(meant ?? '');
      const fix = meant ? `Did you mean "${meant}"?` : choices(declared.keys());
      findings.push({ line, cause: `<${component}> has no prop "${name}". ${fix}` });
    } else if (!isAccepted(attribute, prop)) {
      const wanted = ADVICE.get(prop.type) ?? `of the form ${prop.type}`;
      findings.push({ line, cause: `"${name}" of <${component}> must be ${wanted}.` });
    }
  }
  const needs = (name: string): Finding => ({
    line: lineOf(element),
    cause: `<${component}> needs the prop "${name}".`,
  });
  return [...findings, ...[...missing].map(needs)];
}
