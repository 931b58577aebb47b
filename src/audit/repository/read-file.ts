// Reads one file among others, and tells a broken manifest from a file that never was one.

import { nameOf } from '../../process/files/paths.ts';
import { decodePieces, NotTextError } from '../../text/decode-text.ts';
import { InputError } from '../input-error.ts';
import type { Unread } from '../input.ts';
import { Intake } from '../intake.ts';
import type { NoteReason } from '../notes.ts';
import { WORKLOAD_KINDS } from '../read/digest.ts';
import { isDataFile, type Source } from './source.ts';

/** How much of a file is looked at to tell what it is. */
const TELLING_BYTES = 1 << 16;
/** Their examples look like manifests, but are not what gets applied. */
const PROSE = /\.(?:mdx?|rst|adoc)$/i;
const OPENS_OBJECT = /^apiVersion:|^\{\s*"(?:apiVersion|kind)"/m;
const MENTIONS_OBJECT =
  /^(?:- )?["']?(?:apiVersion|kind)["']?\s*:|"apiVersion"\s*:|apiVersion: \S*v\d/m;
/** Actions of Jinja, ERB and ytt, a line that a substitution fills, and a value such as `@NAME@`. */
const OTHER_TEMPLATES = /^\s*(?:\{%|<%|%\{|#@|\$\{?\w+\}?\s*$)|: [@%]\w+[@%]/m;
const TEMPLATE_NAME = /\.(?:tm?pl|gotmpl|template|j2|jinja2?|erb|tftpl|in|sed|base)(?:\.ya?ml)?$/i;
const VALUES_NAME = /values.*\.ya?ml$/i;

export type FileOutcome =
  | { readonly intake: Intake }
  | {
      readonly fault: InputError;
      /** Why it is no broken manifest, if it is none. */
      readonly excuse: NoteReason | undefined;
      readonly unread: Unread | undefined;
    };

/** As much as is text. */
async function textIn(chunks: readonly Uint8Array[]): Promise<string> {
  let text = '';
  try {
    for await (const piece of decodePieces(chunks)) text += piece;
  } catch (error) {
    if (!(error instanceof NotTextError)) throw error;
    // A manifest in another encoding is still to be known as one.
    text ||= new TextDecoder().decode(chunks[0]).replaceAll('\0', '');
  }
  return text;
}

interface Peeked {
  start(): Promise<string>;
  whole(): AsyncGenerator<Uint8Array>;
  close(): Promise<unknown>;
}

/** Looks at the start of a source without losing it, since a pipe can be read only once. */
async function peek(source: Source): Promise<Peeked> {
  const rest = (async function* () {
    yield* source.open();
  })();
  const head: Uint8Array[] = [];
  for (let size = 0; size < TELLING_BYTES;) {
    const { done, value } = await rest.next();
    if (done) break;
    head.push(new Uint8Array(value));
    size += value.length;
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield* head;
    yield* rest;
  }
  const start = (): Promise<string> => textIn(head.map((one) => one.subarray(0, TELLING_BYTES)));
  return { start, whole, close: () => rest.return() };
}

function excuseFor({ reason }: InputError, source: Source, start: string): NoteReason | undefined {
  const { path, origin } = source;
  const name = nameOf(path);
  if (origin === 'piped' || reason === 'unreadable') return undefined;
  if (reason === 'empty') return 'empty-skipped';
  if (VALUES_NAME.test(name) && !OPENS_OBJECT.test(start)) return 'values-skipped';
  if (reason === 'no-objects') return 'file-skipped';
  if (reason === 'unrendered' || TEMPLATE_NAME.test(name)) return 'template-skipped';
  if (!MENTIONS_OBJECT.test(start)) {
    const isMeantAsData = ['table', 'not-text', 'not-a-plan', 'bad-plan', 'plan-too-large'];
    const isPlan = start.includes('"terraform_version"') && reason !== 'not-a-plan';
    const isBroken = isPlan || (origin === 'named' && isMeantAsData.includes(reason));
    return isBroken ? undefined : 'file-skipped';
  }
  return OTHER_TEMPLATES.test(start) ? 'template-skipped' : undefined;
}

function unreadOf(name: string, start: string, isTemplate: boolean): Unread | undefined {
  const kinds = Array.from(start.matchAll(/\bkind"?:\s*["']?(\w+)/g), ([, kind = '']) => kind);
  if (!kinds.some((kind) => kind === 'Pod' || WORKLOAD_KINDS.has(kind))) return undefined;
  return {
    name,
    sort: isTemplate ? 'template' : 'broken',
    words: new Set(start.split(/[^\w./-]+/)),
  };
}

/** A file counts whole or not at all, so that no rule sees half of one. */
export async function readFile(
  source: Source,
  name: string,
  namespace?: string,
): Promise<FileOutcome> {
  const isOptional = source.origin === 'found';
  const notData = { fault: new InputError('no-objects', { file: name }), unread: undefined };
  if (isOptional && PROSE.test(source.path)) return { ...notData, excuse: 'file-skipped' };

  let file: Peeked | undefined;
  try {
    file = await peek(source);
    if (isOptional && !isDataFile(source)) {
      const start = await file.start();
      const isData = !start.startsWith('#!') && OPENS_OBJECT.test(start);
      if (!isData) return { ...notData, excuse: 'file-skipped' };
    }
    const intake = new Intake(namespace);
    await intake.read({ name, bytes: file.whole(), isOptional });
    return { intake };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const start = (await file?.start()) ?? '';
    const excuse = excuseFor(fault, source, start);
    const isTemplate = excuse === 'template-skipped';
    const unread = isTemplate || !excuse ? unreadOf(name, start, isTemplate) : undefined;
    return { fault, excuse, unread };
  } finally {
    await file?.close();
  }
}
