/** A position in a pattern. */
export class Scanner {
  readonly source: string;
  position = 0;

  constructor(source: string) {
    this.source = source;
  }

  get atEnd(): boolean {
    return this.position >= this.source.length;
  }

  /** @param pattern A sticky expression. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.source)?.[0];
  }

  /** @param pattern A sticky expression. */
  take(pattern: RegExp): string | undefined {
    const text = this.peek(pattern);
    this.position += text?.length ?? 0;
    return text;
  }

  skip(text: string): boolean {
    const found = this.source.startsWith(text, this.position);
    if (found) this.position += text.length;
    return found;
  }
}
