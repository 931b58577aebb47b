// Each component's props, read from its own `Props` type so that no second list can fall behind.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseAst } from 'rolldown/parseAst';
import type { ESTree } from 'rolldown/utils';
import { PROJECT_ROOT } from '../../../course/files/project-root.ts';

export interface DeclaredProp {
  readonly isOptional: boolean;
  /** As the source has it. */
  readonly type: string;
  readonly accepts: (value: unknown) => boolean;
}

type Props = ReadonlyMap<string, DeclaredProp>;

export const COMPONENTS_INDEX = 'components/index.ts';
const EXPORT = /^export \{ default as (\w+) \} from '(.+)';$/gm;

/** The file of each component that a page may import, from components/. */
export const COMPONENT_FILES: ReadonlyMap<string, string> = new Map(
  [...readFileSync(join(PROJECT_ROOT, COMPONENTS_INDEX), 'utf8').matchAll(EXPORT)].map(
    ([, name = '', file = '']) => [name, file],
  ),
);

function fitsAll(
  values: readonly unknown[],
  typeAt: (index: number) => ESTree.Node | undefined,
): boolean {
  return values.every((value, index) => fits(value, typeAt(index)));
}

/** Any value fits a type that this does not follow. */
function fits(value: unknown, type: ESTree.Node | undefined): boolean {
  if (type?.type === 'TSStringKeyword') return typeof value === 'string';
  if (type?.type === 'TSNumberKeyword') return typeof value === 'number';
  if (type?.type === 'TSUnionType') return type.types.some((one) => fits(value, one));
  if (type?.type === 'TSArrayType') {
    return Array.isArray(value) && fitsAll(value, () => type.elementType);
  }
  if (type?.type === 'TSTupleType') {
    return Array.isArray(value) && value.length === type.elementTypes.length;
  }
  if (type?.type !== 'TSTypeLiteral') return true;

  const fields = new Map<string, unknown>(Object.entries(value ?? {}));
  return [...propsIn(type.members, '')].every(([name, { isOptional, accepts }]) =>
    fields.has(name) ? accepts(fields.get(name)) : isOptional,
  );
}

function propsIn(members: readonly ESTree.TSSignature[], source: string): Props {
  const props = new Map<string, DeclaredProp>();
  for (const member of members) {
    if (member.type !== 'TSPropertySignature' || member.key.type !== 'Identifier') continue;
    const type = member.typeAnnotation?.typeAnnotation;
    const written = source.slice(type?.start, type?.end);
    props.set(member.key.name, {
      isOptional: member.optional,
      type: written.replace(/\/\*[^]*?\*\//g, '').replace(/\s+/g, ' '),
      accepts: (value) => fits(value, type),
    });
  }
  return props;
}

function propsNamed(name: string, file: string): Props | undefined {
  const text = readFileSync(file, 'utf8');
  const source = file.endsWith('.astro') ? (text.split(/^---$/m)[1] ?? '') : text;
  // A component's script is the body of a function, and may return.
  for (const statement of parseAst(source.replace(/\breturn\b/g, 'throw '), { lang: 'ts' }).body) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (
      node?.type === 'ImportDeclaration' &&
      node.specifiers.some(({ local }) => local.name === name)
    ) {
      return propsNamed(name, join(dirname(file), node.source.value));
    }
    if (node?.type === 'TSInterfaceDeclaration' && node.id.name === name) {
      return node.extends.length === 0 ? propsIn(node.body.body, source) : undefined;
    }
    if (node?.type === 'TSTypeAliasDeclaration' && node.id.name === name) {
      const alias = source.slice(node.typeAnnotation.start, node.typeAnnotation.end);
      return /^\w+$/.test(alias) ? propsNamed(alias, file) : undefined;
    }
  }
  return undefined;
}

const read = new Map<string, Props | undefined>();

/** Nothing for a component that declares no props, or not in a plain interface. */
export function declaredProps(component: string): Props | undefined {
  const file = join(PROJECT_ROOT, 'components', COMPONENT_FILES.get(component) ?? '');
  if (!read.has(component)) read.set(component, propsNamed('Props', file));
  return read.get(component);
}
