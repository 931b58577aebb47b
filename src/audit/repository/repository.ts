import type { Reported } from '../finding.ts';
import { InputError } from '../input-error.ts';
import type { AuditInput, Part, Unread } from '../input.ts';
import type { Intake } from '../intake.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import { Notes } from '../notes.ts';

/** What many files and builds add up to. */
export class Repository implements AuditInput {
  readonly parts: Part[] = [];
  readonly notes = new Notes();
  readonly findings: Reported[] = [];
  readonly unchecked = new Map<string, number>();
  readonly broken: InputError[] = [];
  readonly unread: Unread[] = [];
  objects = 0;
  plans = 0;
  /** For objects that name none. */
  readonly namespace: string | undefined;

  constructor(namespace: string | undefined) {
    this.namespace = namespace;
  }

  /** @throws {InputError} If there are too many objects in all. */
  add(intake: Intake, part: Omit<Part, 'entries'>): void {
    const limit = AUDIT_LIMITS.objects;
    this.objects += intake.objects;
    if (this.objects > limit) throw new InputError('too-many-objects', undefined, { limit });
    this.plans += intake.plans;
    this.notes.addAll(intake.notes);
    for (const finding of intake.findings) this.findings.push(finding);
    for (const [kind, count] of intake.unchecked) {
      this.unchecked.set(kind, (this.unchecked.get(kind) ?? 0) + count);
    }
    const { entries } = intake;
    if (entries.length > 0) this.parts.push({ ...part, entries });
  }

  /** A base that is broken is so in every overlay, and is named once. */
  addBroken(fault: InputError): void {
    const isKnown = this.broken.some(({ place }) => place?.file === fault.place?.file);
    if (!isKnown) this.broken.push(fault);
  }
}
