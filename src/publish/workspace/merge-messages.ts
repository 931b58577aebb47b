import { join } from 'node:path';
import { AuthorError } from '../../course/files/author-error.ts';
import { readYaml } from '../../course/files/read-yaml.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { messagesSchema } from '../../course/messages/read-catalogue.ts';
import type { Layout, Source } from './layout.ts';

const ENGLISH = `content/i18n/${DEFAULT_LOCALE}/`;

function messagesIn(source: Source | undefined): Record<string, string> {
  if (!source) return {};
  if ('from' in source) return readYaml(source.from, messagesSchema);
  return messagesSchema.parse(JSON.parse(source.text));
}

/** The name of the file that holds each English message. */
function homesOfKeys(layout: Layout): Map<string, string> {
  const files = [...layout].filter(([path]) => path.startsWith(ENGLISH));
  return new Map(
    files.flatMap(([path, source]) =>
      Object.keys(messagesIn(source)).map((key) => [key, path.slice(ENGLISH.length)] as const),
    ),
  );
}

/** Puts each of a team's messages in place of Matchbook's, whatever the team's file is called. */
export function mergeMessages(layout: Layout, overlayContent: string, path: string): void {
  const from = join(overlayContent, path);
  const homes = homesOfKeys(layout);
  for (const [key, message] of Object.entries(messagesIn({ from }))) {
    const home = homes.get(key) ?? (key.startsWith('starlight.') ? 'ui.json' : undefined);
    if (home === undefined) {
      throw new AuthorError(
        from,
        `${key}: no such message. Use a key from Matchbook's ${ENGLISH}.`,
      );
    }
    const target = `content/${path.replace(/[^/]+$/, home)}`;
    const text = JSON.stringify({ ...messagesIn(layout.get(target)), [key]: message });
    layout.set(target, { text });
  }
}
