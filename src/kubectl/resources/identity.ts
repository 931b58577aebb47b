// What kubectl checks of a manifest before it knows its type: the kind, the version and the metadata.

import { goJson, jsonKindOf } from '../../cluster/go-json.ts';
import { isRecord, member } from '../../cluster/json.ts';
import { goQuote } from '../../text/go-quote.ts';
import { KubectlError, notModelled } from '../errors.ts';
import type { Printable } from '../printers/names.ts';

/** A mistake that kubectl finds before it sends a manifest. */
export class ManifestError extends KubectlError {
  readonly path: string;

  constructor(message: string, path: string) {
    super(message);
    this.path = path;
  }
}

export function identityProblems(value: unknown): string[] {
  if (!isRecord(value)) return ['invalid object to validate'];
  return ['apiVersion', 'kind'].flatMap((field) => {
    const given = member(value, field) ?? null;
    if (given === null) return `${field} not set`;
    return typeof given === 'string' ? [] : `${field} isn't string type`;
  });
}

/** The check that `--validate=false` turns off, and that some verbs do not have. */
export function validateIdentity(value: unknown, source: string): void {
  const problems = identityProblems(value);
  if (problems.length === 0) return;
  const listed = problems.join(', ');
  throw new ManifestError(
    `error validating ${goQuote(source)}: error validating data: ` +
      `${problems.length > 1 ? `[${listed}]` : listed}; ` +
      'if you choose to ignore these errors, turn validation off with --validate=false',
    '',
  );
}

function undecodable(source: string, cause: string, path = ''): ManifestError {
  return new ManifestError(`unable to decode ${goQuote(source)}: ${cause}`, path);
}

/** kubectl decodes these itself, so a label that YAML made a number never reaches the server. */
function checkTypes(manifest: unknown, source: string): void {
  function expect(value: unknown, path: string, goType: string, field = path): void {
    const fits = goType === 'string' ? typeof value === 'string' : isRecord(value);
    if (fits || value === undefined || value === null) return;
    const owner = field.includes('.') ? 'ObjectMeta' : 'metadataOnlyObject';
    const cause = `cannot unmarshal ${jsonKindOf(value)} into Go struct field ${owner}.${field}`;
    throw undecodable(source, `json: ${cause} of type ${goType}`, path);
  }

  expect(member(manifest, 'apiVersion'), 'apiVersion', 'string');
  const metadata = member(manifest, 'metadata');
  expect(metadata, 'metadata', 'v1.ObjectMeta');
  for (const field of ['annotations', 'labels']) {
    const [map, path] = [member(metadata, field), `metadata.${field}`];
    expect(map, path, 'map[string]string');
    for (const [key, value] of Object.entries(isRecord(map) ? map : {})) {
      expect(value, `${path}.${key}`, 'string', path);
    }
  }
  for (const field of ['generateName', 'name', 'namespace']) {
    expect(member(metadata, field), `metadata.${field}`, 'string');
  }
}

export function decodeIdentity(value: unknown, source: string): Printable {
  if (!isRecord(value)) {
    const target = 'Go value of type unstructured.detector';
    throw undecodable(source, `json: cannot unmarshal ${jsonKindOf(value)} into ${target}`);
  }
  const { apiVersion, kind, metadata } = value;
  if (typeof kind !== 'string' || kind === '') {
    throw undecodable(source, `Object 'Kind' is missing in '${goJson(value)}'`);
  }
  checkTypes(value, source);
  if (typeof apiVersion !== 'string' || apiVersion === '') {
    throw notModelled('a manifest with no apiVersion', `Give one in ${source}.`);
  }
  return { ...value, apiVersion, kind, metadata: isRecord(metadata) ? metadata : {} };
}
