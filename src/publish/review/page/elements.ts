import { likelyMeant, mistakesOf } from '../../../course/files/author-error.ts';
import { embedsIn } from '../../../course/outline/embeds.ts';
import { lineOf, type Element } from '../../../course/outline/props.ts';
import type { Review } from '../review.ts';
import { COMPONENT_FILES } from './declared-props.ts';
import type { Draft } from './draft.ts';
import { LIBRARY, type Imports } from './imports.ts';
import { propFindings } from './props.ts';
import { referencesOf, stepFindings, unknownIds, type KnownIds } from './references.ts';
import type { Finding } from './syntax.ts';

export interface PageContext {
  readonly review: Review;
  readonly path: string;
  readonly known: KnownIds;
  readonly draft: Draft;
  readonly imports: Imports;
  /** A syntax error has cost the page some of its text. */
  readonly isDamaged: boolean;
}

/** Reported where it is first used. Ours is then imported, so that each use can be checked. */
function reportUnimported(element: Element, name: string, { draft, imports }: PageContext): void {
  const isOurs = COMPONENT_FILES.has(name);
  const meant = likelyMeant(name, [...COMPONENT_FILES.keys()]);
  if (!imports.inDoubt.has(name)) {
    const cause = isOurs
      ? `<${name}> is not imported. Add: import { ${name} } from '${LIBRARY}';`
      : `<${name}> is not imported, and is not a component of Matchbook's.${meant ? ` Did you mean <${meant}>?` : ''}`;
    draft.report(element, cause);
  }
  imports.inDoubt.add(name);
  if (!isOurs) return;
  imports.components.set(name, name);
  draft.append(`\n\nimport { ${name} } from '${LIBRARY}';\n`);
}

function outlineFindings(element: Element): Finding[] {
  try {
    embedsIn({ ...element, children: [] }, 'page');
    return [];
  } catch (error) {
    return mistakesOf(error).map(({ line = 1, cause }) => ({ line, cause }));
  }
}

function checkComponent(element: Element, component: string, context: PageContext): void {
  const { review, path, known, draft, isDamaged } = context;
  const references = referencesOf(element, component);
  const certain = references.filter(({ kind, id }) => !review.isInDoubt(kind, id));
  const inProps = propFindings(element, component);
  const findings = [
    ...(inProps.length > 0 ? inProps : outlineFindings(element)),
    ...unknownIds(certain, known),
    ...stepFindings(review, element, component, !isDamaged),
  ];
  draft.findings.push(...findings);

  const mayLackSlots = isDamaged && element.children.length > 0;
  if (findings.length > 0 || certain.length < references.length || mayLackSlots) {
    draft.disarm(element);
  } else {
    draft.addProp(element, 'data-place', `${path}:${lineOf(element)}`);
  }
}

export function checkElement(element: Element, context: PageContext): void {
  const { draft, imports } = context;
  const [name] = /^[A-Z]\w*/.exec(element.name ?? '') ?? [];
  if (name === undefined || name === 'Fragment') return;

  const isDeclared = imports.words.has(name) && !imports.inDoubt.has(name);
  if (!isDeclared && !imports.components.has(name)) reportUnimported(element, name, context);
  const component = imports.components.get(name);
  if (component) checkComponent(element, component, context);
  else if (!isDeclared) draft.disarm(element);
}
