import { isList, isRecord, member, type JsonRecord } from '../cluster/json.ts';
import type { Bytes } from '../text/decode-text.ts';
import { keyOf, pathOf, titleOf, type Entry, type Identity } from './entries.ts';
import { isRuleId, type Reported } from './finding.ts';
import { InputError } from './input-error.ts';
import type { AuditInput, Part } from './input.ts';
import { AUDIT_LIMITS } from './limits.ts';
import { Notes } from './notes.ts';
import { auditPlan } from './plan/plan-findings.ts';
import { readPlan, terraformFormOf } from './plan/read-plan.ts';
import {
  digest,
  doubtAbout,
  identityOf,
  IGNORE_ANNOTATION,
  isOfRemovedApi,
} from './read/digest.ts';
import { readDocuments } from './read/documents.ts';
import { Fields } from './read/fields.ts';
import { mend, type Slip } from './read/miswritten.ts';
import type { Parsed, Receiver } from './read/receiver.ts';

interface Stream {
  readonly name: string;
  readonly bytes: Bytes;
  /** Found in a folder, where Terraform's state may well lie too. */
  readonly isOptional?: boolean;
}

function kindOf(object: JsonRecord, listKind: unknown): string | undefined {
  const { kind, apiVersion, metadata } = object;
  // A chart's values may have a `kind` too.
  if (typeof kind === 'string')
    return (apiVersion ?? metadata) || kind === 'Kustomization' ? kind : undefined;
  return typeof listKind === 'string' ? /^(\w+)List$/.exec(listKind)?.[1] : undefined;
}

/** It runs only during `helm test`. In a dump, it is running now. */
function isChartTest(object: JsonRecord): boolean {
  const metadata = member(object, 'metadata');
  if (member(metadata, 'uid') !== undefined) return false;
  const hooks = member(member(metadata, 'annotations'), 'helm.sh/hook');
  return (
    typeof hooks === 'string' && hooks.split(',').every((hook) => hook.trim().startsWith('test'))
  );
}

/** Reads one file, build or cluster, and keeps the digest of each object. */
export class Intake implements Receiver, AuditInput {
  readonly notes = new Notes();
  /** Of a Terraform plan, only these are kept. */
  readonly findings: Reported[] = [];
  readonly unchecked = new Map<string, number>();
  readonly #namespace: string | undefined;
  #plans = 0;
  #isOptional = false;
  readonly #entries = new Map<string | number, Entry>();
  #previous: Entry | undefined;
  #objects = 0;
  #received = 0;

  /** @param namespace For objects that name none. */
  constructor(namespace?: string) {
    this.#namespace = namespace;
  }

  get plans(): number {
    return this.#plans;
  }

  get parts(): Part[] {
    return [{ path: '/', name: '', isBuilt: false, entries: this.entries }];
  }

  get objects(): number {
    return this.#objects;
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  /** @throws {InputError} */
  async read({ name, bytes, isOptional }: Stream): Promise<void> {
    this.#isOptional = isOptional ?? false;
    await readDocuments(name, bytes, this);
    if (this.#objects + this.#plans === 0) throw new InputError('no-objects', { file: name });
  }

  receive(parsed: Parsed, depth = 0): void {
    const { value, place, listKind } = parsed;
    const { objects: limit, listDepth } = AUDIT_LIMITS;
    this.#received += 1;
    if (this.#received > limit) throw new InputError('too-many-objects', place, { limit });
    if (value === null || value === undefined) return;

    const form = terraformFormOf(value);
    if (form === 'other' && !this.#isOptional) throw new InputError('not-a-plan', place);
    if (form === 'plan') {
      this.findings.push(...auditPlan(readPlan(value, place), place));
      this.#plans += 1;
      return;
    }

    const items = isList(value) ? value : member(value, 'items');
    if (isList(items)) {
      if (depth >= listDepth) throw new InputError('wrong-type', place, { field: 'items' });
      const inner = { ...parsed, listKind: member(value, 'kind') };
      for (const item of items) this.receive({ ...inner, value: item }, depth + 1);
      return;
    }

    const kind = isRecord(value) ? kindOf(value, listKind) : undefined;
    if (isRecord(value) && kind !== undefined) this.#keep(value, kind, parsed);
    else if (member(value, 'metadata') === undefined) this.notes.add('not-an-object', place);
    else throw new InputError('incomplete', place, { field: 'kind' });
  }

  #report(slip: Slip, identity: Identity): void {
    const { place, silences } = identity;
    const subject = pathOf(identity);
    this.findings.push({ ...slip, severity: 'error', subject, place, labels: [], silences });
  }

  #keep(written: JsonRecord, writtenKind: string, { place, borrowsText }: Parsed): void {
    // Go prints an empty list's items as null.
    if (writtenKind.endsWith('List') && written.items === null) return;
    this.#objects += 1;
    if (isChartTest(written)) return;
    const { object, kind, slips } = mend(written, writtenKind);
    const fields = new Fields(object, {
      place,
      namespace: this.#namespace,
      previous: this.#previous,
    });
    const digested = digest(fields, kind);
    for (const slip of slips) this.#report(slip, identityOf(fields, kind));
    if (!digested || digested.type === 'link') {
      this.unchecked.set(kind, (this.unchecked.get(kind) ?? 0) + 1);
    }
    if (!digested) {
      const doubt = doubtAbout(fields, kind);
      if (doubt) this.notes.add(doubt, place);
      return;
    }
    const entry = borrowsText ? structuredClone(digested) : digested;

    // The server completes a generated name, so two objects that share one are still two.
    const isNamed = fields.part('metadata').has('name');
    const key = isNamed ? keyOf(entry) : this.#objects;
    if (this.#entries.has(key)) this.notes.add('repeated', place, { object: titleOf(entry) });
    this.#entries.set(key, entry);
    this.#previous = entry;

    if (isOfRemovedApi(fields, kind))
      this.notes.add('removed-api', place, { object: titleOf(entry) });
    const { unquotedLabel } = fields.reading;
    if (unquotedLabel !== undefined) {
      this.notes.add('not-text', place, { object: titleOf(entry), key: unquotedLabel });
    }
    if (!entry.silences.every(isRuleId)) {
      const facts = { object: titleOf(entry), annotation: IGNORE_ANNOTATION };
      this.notes.add('unknown-rule', place, facts);
    }
  }
}
