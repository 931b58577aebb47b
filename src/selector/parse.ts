// selector    = [ requirement { "," requirement } ]
// requirement = "!" key | key | key comparison [ value ] | key ( "in" | "notin" ) set
// comparison  = "=" | "==" | "!=" | ">" | "<"
// set         = "(" [ value ] { "," [ value ] } ")"
//
// "in" and "notin" are operators only straight after a key; elsewhere they are ordinary words.
// Messages are the API server's, down to their uneven punctuation.

import { goQuote } from '../text/go-quote.ts';
import { parseInt64, type Operator, type Requirement, type Selector } from './requirement.ts';
import { compareText } from '../text/compare.ts';
import { Tokens, type Token } from './tokens.ts';
import { labelKeyProblems, labelValueProblems } from './validate.ts';

/** What the parser wanted where it stopped, for a hint in the reader's language. */
export type Expectation = 'key' | 'operator' | 'value' | 'integer' | 'set' | 'comma';

export class SelectorSyntaxError extends Error {
  /** Offset of the offending text in the selector. */
  readonly start: number;
  /** Equal to `start` when the selector ended too soon. */
  readonly end: number;
  readonly expected: Expectation;

  constructor(message: string, token: Token, expected: Expectation) {
    super(message);
    this.start = token.start;
    this.end = token.start + token.text.length;
    this.expected = expected;
  }
}

const BINARY_OPERATORS: readonly Operator[] = ['in', 'notin', '=', '==', '!=', '>', '<'];

function badRequirement(message: string, token: Token, expected: Expectation): SelectorSyntaxError {
  return new SelectorSyntaxError(`unable to parse requirement: ${message}`, token, expected);
}

function found(token: Token, wanted: string): string {
  return `found '${token.text}', expected: ${wanted}`;
}

function invalidValue(path: string, value: string, problems: string[]): string {
  return `${path}: Invalid value: ${goQuote(value)}: ${problems.join('; ')}`;
}

function endsRequirement(token: Token): boolean {
  return token.kind === 'end' || token.text === ',';
}

function emptyValueAt(token: Token): Token {
  return { kind: 'word', text: '', start: token.start };
}

function parseKey(tokens: Tokens): string {
  const token = tokens.take();
  if (token.kind !== 'word') throw badRequirement(found(token, 'identifier'), token, 'key');

  const problems = labelKeyProblems(token.text);
  if (problems.length > 0) {
    throw badRequirement(invalidValue('<nil>', token.text, problems), token, 'key');
  }
  return token.text;
}

function parseOperator(tokens: Tokens): Operator {
  const token = tokens.take();
  const operator = BINARY_OPERATORS.find((candidate) => candidate === token.text);
  if (operator) return operator;
  throw badRequirement(found(token, 'in, notin, =, ==, !=, gt, lt'), token, 'operator');
}

function parseSingleValue(tokens: Tokens): Token {
  if (endsRequirement(tokens.peek())) return emptyValueAt(tokens.peek());

  const token = tokens.take();
  if (token.kind !== 'word') throw badRequirement(found(token, 'identifier'), token, 'value');
  return token;
}

function parseSetMembers(tokens: Tokens): Token[] {
  const members: Token[] = [];
  for (;;) {
    const token = tokens.take();
    if (token.kind === 'word') {
      members.push(token);
      if (tokens.skip(')')) return members;
      const next = tokens.peek();
      if (next.text !== ',') throw badRequirement(found(next, "',' or ')'"), next, 'set');
    } else if (token.text === ',') {
      if (members.length === 0) members.push(emptyValueAt(token));
      if (tokens.skip(')')) return [...members, emptyValueAt(token)];
      // Kubernetes reads commas in pairs, which is why it takes "(a,)" but refuses "(a,,)".
      if (tokens.skip(',')) members.push(emptyValueAt(token));
    } else {
      throw badRequirement(found(token, "',', or identifier"), token, 'set');
    }
  }
}

function parseSet(tokens: Tokens): Token[] {
  const open = tokens.take();
  if (open.text !== '(') throw badRequirement(`found '${open.text}' expected: '('`, open, 'set');

  const first = tokens.peek();
  if (tokens.skip(')')) return [emptyValueAt(first)];
  if (first.kind !== 'word' && first.text !== ',') {
    throw badRequirement(found(first, "',', ')' or identifier"), first, 'set');
  }
  const distinct = new Map(parseSetMembers(tokens).map((member) => [member.text, member]));
  return [...distinct.values()].sort((left, right) => compareText(left.text, right.text));
}

function checkValues(key: string, operator: Operator, values: Token[]): void {
  const faults: { message: string; token: Token; expected: Expectation }[] = [];
  values.forEach((token, index) => {
    if ((operator === '>' || operator === '<') && parseInt64(token.text) === undefined) {
      const problem = "for 'Gt', 'Lt' operators, the value must be an integer";
      const message = invalidValue(`values[${index}]`, token.text, [problem]);
      faults.push({ message, token, expected: 'integer' });
    }
    const problems = labelValueProblems(token.text);
    if (problems.length > 0) {
      const message = invalidValue(`values[${index}][${key}]`, token.text, problems);
      faults.push({ message, token, expected: 'value' });
    }
  });

  const [first] = faults;
  if (!first) return;
  const messages = faults.map((fault) => fault.message).join(', ');
  throw badRequirement(faults.length > 1 ? `[${messages}]` : messages, first.token, first.expected);
}

function parseRequirement(tokens: Tokens): Requirement {
  const negated = tokens.skip('!');
  const key = parseKey(tokens);
  if (negated) return { key, operator: '!', values: [] };
  if (endsRequirement(tokens.peek())) return { key, operator: 'exists', values: [] };

  const operator = parseOperator(tokens);
  const takesSet = operator === 'in' || operator === 'notin';
  const values = takesSet ? parseSet(tokens) : [parseSingleValue(tokens)];
  checkValues(key, operator, values);
  return { key, operator, values: values.map((token) => token.text) };
}

/**
 * Parses the string form of a label selector, keeping requirements in the order written.
 * @throws {SelectorSyntaxError}
 */
export function parseSelector(source: string): Selector {
  const tokens = new Tokens(source);
  const requirements: Requirement[] = [];
  if (tokens.peek().kind === 'end') return requirements;

  do {
    const first = tokens.peek();
    if (first.kind !== 'word' && first.text !== '!') {
      const wanted =
        requirements.length === 0 ? "!, identifier, or 'end of string'" : "identifier after ','";
      throw new SelectorSyntaxError(found(first, wanted), first, 'key');
    }
    requirements.push(parseRequirement(tokens));
  } while (tokens.skip(','));

  const rest = tokens.peek();
  if (rest.kind === 'end') return requirements;
  throw new SelectorSyntaxError(found(rest, "',' or 'end of string'"), rest, 'comma');
}
