import type { ImportDeclaration } from 'estree';
import type { Root } from 'mdast';
import { likelyMeant, unknownName } from '../../../course/files/author-error.ts';
import { COMPONENT_FILES } from './declared-props.ts';
import type { Draft } from './draft.ts';

export const LIBRARY = 'matchbook-course/components';

export interface Imports {
  /** Our components, by the page's names for them. */
  readonly components: Map<string, string>;
  /** Names whose import has been reported, so that they are in no way missing. */
  readonly inDoubt: Set<string>;
  /** Every other word of the page's imports and exports. */
  readonly words: Set<string>;
}

function readLibraryImport(declaration: ImportDeclaration, draft: Draft, imports: Imports): void {
  const names = [...COMPONENT_FILES.keys()];
  for (const specifier of declaration.specifiers) {
    if (specifier.type === 'ImportNamespaceSpecifier') continue;
    const { name: local } = specifier.local;
    const line = specifier.loc?.start.line ?? 1;
    if (specifier.type === 'ImportDefaultSpecifier') {
      draft.findings.push({ line, cause: `write the name in braces: import { ${local} } from …` });
      imports.inDoubt.add(local);
      continue;
    }
    const name = specifier.imported.type === 'Identifier' ? specifier.imported.name : '';
    if (COMPONENT_FILES.has(name)) {
      imports.components.set(local, name);
    } else {
      draft.findings.push({ line, cause: unknownName('component', name, names) });
      imports.inDoubt.add(local).add(likelyMeant(name, names) ?? local);
    }
  }
}

/** @param exists Whether there is a file at a path from the page. */
export function readImports(tree: Root, draft: Draft, exists: (path: string) => boolean): Imports {
  const imports: Imports = { components: new Map(), inDoubt: new Set(), words: new Set() };
  for (const node of tree.children.filter((one) => one.type === 'mdxjsEsm')) {
    for (const word of node.value.split(/\W+/)) imports.words.add(word);
    for (const statement of node.data?.estree?.body ?? []) {
      if (statement.type !== 'ImportDeclaration') continue;
      const from = String(statement.source.value);
      const line = statement.source.loc?.start.line ?? 1;
      const before = draft.findings.length;

      if (from.startsWith('.') && !exists(from)) {
        draft.findings.push({ line, cause: `there is no "${from}" to import.` });
        for (const { local } of statement.specifiers) imports.inDoubt.add(local.name);
      } else if (from.startsWith('matchbook')) {
        if (from !== LIBRARY) draft.findings.push({ line, cause: `import from '${LIBRARY}'.` });
        readLibraryImport(statement, draft, imports);
      }
      if (draft.findings.length === before) continue;

      const sound = statement.specifiers.flatMap(({ local: { name } }) => {
        const component = imports.components.get(name);
        return component ? [`${component} as ${name}`] : [];
      });
      const [start = 0, end = 0] = statement.range ?? [];
      draft.replace(start, end, `import { ${sound.join(', ')} } from '${LIBRARY}';`);
    }
  }
  return imports;
}
