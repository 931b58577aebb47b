import { goJson } from '../../cluster/go-json.ts';

const TOKEN = /"(?:[^"\\]+|\\.)*"|\{\}|\[\]|[{}[\],:]/g;

const INDENT = '    ';

/** JSON as kubectl prints it. It sorts keys, except those of an object that it made itself. */
export function formatJson(value: unknown, sortsKeys = true): string {
  let depth = 0;
  const laidOut = (sortsKeys ? goJson(value) : JSON.stringify(value)).replace(TOKEN, (token) => {
    if (token.startsWith('"')) return sortsKeys ? token : goJson(JSON.parse(token));
    if (token === ':') return ': ';
    if (token === ',') return `,\n${INDENT.repeat(depth)}`;
    if (token === '{' || token === '[') return `${token}\n${INDENT.repeat(++depth)}`;
    return token === '}' || token === ']' ? `\n${INDENT.repeat(--depth)}${token}` : token;
  });
  return `${laidOut}\n`;
}
