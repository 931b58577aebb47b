import {
  isMap,
  isPair,
  isScalar,
  LineCounter,
  parseAllDocuments,
  visit,
  type Document,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { asUtf8File } from '../../../text/as-utf8-file.ts';
import { DNS_LIMITS } from '../../limits.ts';

/** A Corefile taken out of the YAML around it. */
interface Unwrapped {
  readonly text: string;
  /** Of the `Corefile` key in the pasted text. */
  readonly line: number;
  /** Whether its lines are lines of the pasted text. In a quoted string they are not. */
  readonly keepsLines: boolean;
  /** The other files that a Pod would find beside it, by their paths from its folder. */
  readonly neighbours: ReadonlyMap<string, string>;
}

/** k3s and AKS mount this ConfigMap in a folder `custom` beside the Corefile. */
const CUSTOM_MAP = 'coredns-custom';
const HAS_KEY = /^[ {]*["']?Corefile["']? *:/m;

export function looksLikeManifest(text: string): boolean {
  return /^ *"?(?:apiVersion|kind)"?:/m.test(asUtf8File(text));
}

function isText(node: unknown): node is Scalar<string> {
  return isScalar(node) && typeof node.value === 'string' && node.value.trim() !== '';
}

function findCorefile(document: Document): Scalar<string> | undefined {
  let found: Scalar<string> | undefined;
  visit(document, (_, node, path) => {
    if (path.length > DNS_LIMITS.configMapDepth) return visit.SKIP;
    if (!isPair(node) || !isScalar(node.key) || node.key.value !== 'Corefile') return undefined;
    if (isText(node.value)) found = node.value;
    return visit.BREAK;
  });
  return found;
}

function textsOf(data: YAMLMap, folder: string): [path: string, text: string][] {
  return data.items.flatMap(({ key, value }): [string, string][] =>
    isText(key) && isText(value) && key.value !== 'Corefile'
      ? [[folder + key.value, value.value]]
      : [],
  );
}

/** The other keys of the Corefile's ConfigMap, and those of `coredns-custom` if it was pasted too. */
function findNeighbours(documents: readonly Document[]): Map<string, string> {
  const found: [string, string][][] = [];
  for (const document of documents) {
    visit(document, (_, node, path) => {
      if (path.length > DNS_LIMITS.configMapDepth) return visit.SKIP;
      if (!isMap(node)) return undefined;
      const data = node.get('data');
      if (node.has('Corefile')) found.push(textsOf(node, ''));
      else if (isMap(data) && node.getIn(['metadata', 'name']) === CUSTOM_MAP)
        found.push(textsOf(data, 'custom/'));
      return undefined;
    });
  }
  return new Map(found.flat());
}

/** The library's parser recurses, and does not catch the overflow of its stack. */
function parseUnlessTooDeep(text: string, lineCounter: LineCounter): Document[] | undefined {
  try {
    return parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Finds the `Corefile` entry of a whole ConfigMap or a part of one, in YAML or JSON. */
export function unwrapConfigMap(
  pasted: string,
): Unwrapped | { readonly faultyLine: number } | undefined {
  if (pasted.length > DNS_LIMITS.configMapLength || !HAS_KEY.test(asUtf8File(pasted)))
    return undefined;
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const documents = parseUnlessTooDeep(pasted, lineCounter);
  if (!documents) return { faultyLine: lineCounter.lineStarts.length };

  for (const document of documents) {
    const [error] = document.errors;
    if (error) return { faultyLine: lineAt(error.pos[0]) };
    const scalar = findCorefile(document);
    if (!scalar) continue;
    const line = lineAt(scalar.range?.[0]);
    const keepsLines = scalar.type === 'BLOCK_LITERAL';
    // Blank lines put each line where it was, so that CoreDNS's own message names it.
    const text = '\n'.repeat(keepsLines ? line : 0) + scalar.value;
    return { text, line, keepsLines, neighbours: findNeighbours(documents) };
  }
  return undefined;
}
