import { isList, member } from '../../cluster/json.ts';
import type { Place } from '../facts.ts';
import { InputError } from '../input-error.ts';
import { Anchors } from './anchors.ts';
import { checkLength, countNewlines } from './cursor.ts';
import { isField, isListItem, linesBeforeProse } from './line-kinds.ts';
import { parseYaml, type Passage } from './parse-yaml.ts';
import type { Receiver } from './receiver.ts';

const ITEMS_KEY = /^["']?items["']?:\s*(?:#.*)?$/;
const LIST_KIND = /^kind:\s*["']?(\w+)/m;

/** Takes the lines of one YAML document, and hands on each item of its list as that item ends. */
export class YamlSplitter {
  readonly #receiver: Receiver;
  readonly #place: Required<Place>;
  readonly #anchors = new Anchors();
  /** The lines since the last cut. */
  #lines: string[] = [];
  #length = 0;
  #firstLine: number;
  /** Whether a list may start at the next line that has content. */
  #awaitsItems = true;
  /** What stands above the list, once there is one. */
  #head: string | undefined;
  /** The column of the dashes, while in the list. */
  #itemIndent: number | undefined;

  constructor(receiver: Receiver, place: Required<Place>) {
    this.#receiver = receiver;
    this.#place = place;
    this.#firstLine = place.line;
  }

  /** @param indent Negative for a blank line or a comment. */
  add(line: string, indent: number): void {
    if (indent >= 0) this.#cutBefore(line, indent);
    this.#lines.push(line);
    this.#length += line.length + 1;
    checkLength(this.#length, this.#place);
  }

  end(): void {
    this.#dropProse();
    if (this.#head === undefined) this.#send(this.#parse('', this.#cut()), this.#place.line);
    else this.#endList(this.#head);
  }

  /** Only what does not parse is taken for prose, since a quoted text may look just like it. */
  #dropProse(): void {
    const kept = linesBeforeProse(this.#lines);
    if (kept === undefined) return;
    const passage = { text: `${this.#lines.join('\n')}\n`, line: this.#firstLine };
    try {
      this.#parse(this.#above(passage), passage);
    } catch (error) {
      if (!(error instanceof InputError) || error.reason === 'unrendered') throw error;
      const count = this.#lines.splice(kept).filter((line) => line.trim() !== '').length;
      const place = { file: this.#place.file, line: this.#firstLine + kept };
      this.#receiver.notes.add('lines-skipped', place, { count });
    }
  }

  #endList(head: string): void {
    // kubectl prints a list's kind after its items, so a dump that lacks it has lost its end.
    const inList = this.#itemIndent !== undefined;
    const tail = inList ? '' : this.#lines.join('\n');
    if (/^apiVersion:/m.test(head) && !LIST_KIND.test(`${head}\n${tail}`)) {
      const line = this.#firstLine + this.#lines.length - 1;
      throw new InputError('cut-off', { file: this.#place.file, line });
    }
    if (inList) {
      this.#sendItem();
      return;
    }

    // The rest holds no objects, but must fit with the list: a dump may have lost its start.
    const rest = this.#cut();
    this.#parse(this.#above(rest) || `${head}- {}\n`, rest);
  }

  #cutBefore(line: string, indent: number): void {
    if (this.#itemIndent !== undefined) {
      if (indent > this.#itemIndent) return;
      const startsItem = indent === this.#itemIndent && isListItem(line.slice(indent));
      // Anything else that is indented stays with its item, for the parser to complain about.
      if (startsItem || (indent === 0 && isField(line))) {
        this.#sendItem();
        if (!startsItem) this.#itemIndent = undefined;
      }
    } else if (this.#head === undefined) {
      if (this.#awaitsItems && isListItem(line.slice(indent))) {
        const head = this.#cut();
        this.#parse('', head);
        this.#head = head.text;
        this.#itemIndent = indent;
      }
      this.#awaitsItems = ITEMS_KEY.test(line);
    }
  }

  #cut(): Passage {
    const passage = { text: [...this.#lines, ''].join('\n'), line: this.#firstLine };
    this.#firstLine += this.#lines.length;
    this.#lines = [];
    this.#length = 0;
    return passage;
  }

  /** What a passage needs above it for its aliases to resolve. */
  #above({ text }: Passage): string {
    if (!text.includes('*')) return '';
    return [this.#head, ...this.#anchors.neededBy(text)].join('');
  }

  #parse(above: string, { text, line }: Passage): unknown {
    return parseYaml({ text: above + text, line: line - countNewlines(above) }, this.#place.file);
  }

  #sendItem(): void {
    const item = this.#cut();
    const parsed = this.#parse(this.#above(item), item);
    const items = isList(parsed) ? parsed : member(parsed, 'items');
    this.#anchors.remember(item.text);
    const listKind = LIST_KIND.exec(this.#head ?? '')?.[1];
    this.#send(isList(items) ? items.at(-1) : parsed, item.line, listKind);
  }

  #send(value: unknown, line: number, listKind?: string): void {
    const place = { file: this.#place.file, line };
    this.#receiver.receive({ value, place, listKind, borrowsText: true });
  }
}
