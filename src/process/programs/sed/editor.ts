import { ProgramError } from '../../errors.ts';
import { openForWriting, readWhole } from '../../files/open.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Task } from '../../task.ts';
import type { Action, Command, Substitution } from './commands.ts';
import { unambiguous } from './escapes.ts';
import { LineOutput, type Line, type LineInput } from './lines.ts';
import { expand } from './replacement.ts';
import { Selector } from './selector.ts';

export interface Script {
  readonly commands: readonly Command[];
  /** Those that it writes to. */
  readonly files: ReadonlyMap<string, LineOutput>;
  readonly isQuiet: boolean;
  /** What ends a line. */
  readonly ending: string;
}

/** How the script ends for one line. `restart` runs it again with no new line. */
type Ending = 'print' | 'delete' | 'restart';

const LIST_WIDTH = 70;
const EMPTY: Line = { text: '', hasEnding: true };

/** Opens, and so empties, each file that the script writes to. */
export function openOutputs(
  process: Process,
  commands: readonly Command[],
  ending: string,
): Map<string, LineOutput> {
  const outputs = new Map<string, LineOutput>();
  for (const { action } of commands) {
    const path = 'path' in action && action.name !== 'r' ? action.path : undefined;
    if (path === undefined || outputs.has(path)) continue;
    const stream = openForWriting(process, path);
    if (!stream) {
      const cause = process.files.writeProblem(path) ?? '';
      throw new ProgramError(`sed: couldn't open file ${path}: ${cause}`, 4);
    }
    const write = (text: string): void => {
      process.spend(WORK_COSTS.item + text.length * WORK_COSTS.character);
      stream.write(text);
    };
    outputs.set(path, new LineOutput(write, ending));
  }
  return outputs;
}

/** Runs a script over one input. */
export class Editor {
  readonly #process: Process;
  readonly #script: Script;
  readonly #input: LineInput;
  readonly #output: LineOutput;
  readonly #selector: Selector;
  /** What `a` and `r` print before the next line is read. */
  readonly #appended: ({ text: string } | { path: string })[] = [];
  #line = EMPTY;
  #held = EMPTY;
  #hasReplaced = false;
  #quitStatus: number | undefined;

  constructor(process: Process, script: Script, input: LineInput, output: LineOutput) {
    this.#process = process;
    this.#script = script;
    this.#input = input;
    this.#output = output;
    this.#selector = new Selector(input, script.commands);
  }

  /** Returns the status that `q` or `Q` gave, if one of them ended it. */
  *run(): Task<number | undefined> {
    let ending: Ending = 'print';
    while (this.#quitStatus === undefined && (ending === 'restart' || (yield* this.#read()))) {
      ending = yield* this.#runScript();
      if (ending === 'print') this.#printUnlessQuiet();
      if (ending !== 'restart') yield* this.#printAppended();
    }
    return this.#quitStatus;
  }

  *#read(): Task<boolean> {
    const line = yield* this.#input.next();
    this.#line = line ?? EMPTY;
    this.#hasReplaced = false;
    return line !== undefined;
  }

  #printUnlessQuiet(): void {
    if (!this.#script.isQuiet) this.#output.line(this.#line);
  }

  *#printAppended(): Task {
    for (const item of this.#appended.splice(0)) {
      const text = 'text' in item ? item.text : yield* readWhole(this.#process, item.path);
      this.#output.text(text ?? '');
    }
  }

  *#runScript(): Task<Ending> {
    const { commands } = this.#script;
    for (let index = 0, command; (command = commands[index++]);) {
      this.#process.spend(WORK_COSTS.operation);
      const { name } = command.action;
      if ((yield* this.#selector.selects(command, this.#line.text)) === command.isNegated) {
        if (name === '{') index = command.target;
      } else if (name === 'b' || name === 't' || name === 'T') {
        if (name === 'b' || this.#hasReplaced === (name === 't')) index = command.target;
        if (name !== 'b') this.#hasReplaced = false;
        yield* this.#process.pace();
      } else {
        const ending =
          name === 'n' || name === 'N' ? yield* this.#advance(name) : this.#do(command);
        if (ending) return ending;
      }
    }
    yield* this.#process.pace();
    return 'print';
  }

  *#advance(name: 'n' | 'N'): Task<Ending | undefined> {
    const before = this.#line;
    // Printed before the wait for more input, since the end of the input would print it too.
    if (name === 'n') this.#printUnlessQuiet();
    if (yield* this.#input.isAtEnd()) return name === 'n' ? 'delete' : 'print';
    yield* this.#printAppended();
    yield* this.#read();
    if (name === 'N') this.#setText(this.#joined(before, this.#line));
    return undefined;
  }

  /** Carries out a command that may end the script for this line. */
  #do(command: Command): Ending | undefined {
    const { action } = command;
    switch (action.name) {
      case 'c':
        if (!this.#selector.isInsideRange(command)) this.#printText(action.text);
        return 'delete';
      case 'd':
        return 'delete';
      case 'D': {
        const length = this.#firstLine().text.length;
        if (length === this.#line.text.length) return 'delete';
        this.#setText(this.#line.text.slice(length + 1));
        return 'restart';
      }
      case 'q':
        this.#quitStatus = (action.number ?? 0) % 256;
        this.#appended.unshift({ text: '' });
        return 'print';
      case 'Q':
        this.#quitStatus = (action.number ?? 0) % 256;
        this.#appended.length = 0;
        return 'delete';
      default:
        this.#edit(action);
        this.#print(action);
        return undefined;
    }
  }

  #edit(action: Action): void {
    const [line, held] = [this.#line, this.#held];
    const { name } = action;
    if (name === 's') this.#substitute(action);
    else if (name === 'g') this.#line = held;
    else if (name === 'G') this.#line = { ...held, text: this.#joined(line, held) };
    else if (name === 'h') this.#held = line;
    else if (name === 'H') this.#held = { ...line, text: this.#joined(held, line) };
    else if (name === 'x') [this.#line, this.#held] = [held, line];
    else if (name === 'z') this.#setText('');
    else if (name === 'y') {
      this.#spendOnLine();
      this.#setText(line.text.replace(/./gsu, (old) => action.table.get(old) ?? old));
    }
  }

  #print(action: Action): void {
    const output = this.#output;
    const { files } = this.#script;
    const { name } = action;
    if (name === 'a' || name === 'r') this.#appended.push(action);
    else if (name === 'i') this.#printText(action.text);
    else if (name === 'p') output.line(this.#line);
    else if (name === 'P') output.line(this.#firstLine());
    else if (name === 'w') files.get(action.path)?.line(this.#line);
    else if (name === 'W') files.get(action.path)?.line(this.#firstLine());
    else if (name === '=') output.line({ text: `${this.#input.number}`, hasEnding: true });
    else if (name === 'F') output.line({ text: this.#input.path, hasEnding: true });
    else if (name === 'l') {
      this.#spendOnLine();
      this.#printText(unambiguous(this.#line.text, action.number ?? LIST_WIDTH));
    }
  }

  /** With `-z`, its last newline becomes the end of a line. */
  #printText(text: string): void {
    this.#output.text(text && text.slice(0, -1) + this.#script.ending);
  }

  #substitute({ pattern, replacement, matches, prints, path }: Substitution): void {
    const regex = this.#selector.regexFor(pattern);
    const { text, count } = regex.replace(this.#line.text, matches, (match) => {
      this.#process.spend(replacement.length * WORK_COSTS.operation);
      const text = expand(replacement, match);
      const hasCaseChange = replacement.some((part) => typeof part === 'object');
      if (hasCaseChange) this.#process.spend(text.length * WORK_COSTS.operation);
      return text;
    });
    if (count === 0) return;
    this.#setText(text);
    this.#hasReplaced = true;
    if (prints) this.#output.line(this.#line);
    if (path !== undefined) this.#script.files.get(path)?.line(this.#line);
  }

  /** For a command that goes through the line character by character. */
  #spendOnLine(): void {
    this.#process.spend(this.#line.text.length * WORK_COSTS.operation);
  }

  #firstLine(): Line {
    const { text } = this.#line;
    this.#process.spend(text.length * WORK_COSTS.scanned);
    const end = text.indexOf(this.#script.ending);
    return end < 0 ? this.#line : { text: text.slice(0, end), hasEnding: true };
  }

  #joined(first: Line, second: Line): string {
    return joinWithinLimit(first.text + this.#script.ending, second.text, 'a line');
  }

  #setText(text: string): void {
    this.#line = { text, hasEnding: this.#line.hasEnding };
  }
}
