import { allFindings, audit } from '../audit.ts';
import { readRepository } from '../repository/read-repository.ts';
import { asManifests } from './objects.ts';

/** Audits a folder, given each file's text or objects by its path. */
export async function auditFolder(files, { namespace, build } = {}) {
  const texts = new Map(
    Object.entries(files).map(([name, content]) => [
      `/repo/${name}`,
      typeof content === 'string' ? content : asManifests([content].flat()),
    ]),
  );
  const host = {
    read: (path) => texts.get(path),
    isFolder: (path) => [...texts.keys()].some((file) => file.startsWith(`${path}/`)),
    nameOf: (path) => path.slice('/repo/'.length) || '.',
    build,
  };
  const sources = Array.from(texts, ([path, text]) => ({
    path,
    origin: 'found',
    open: () => [Buffer.from(text)],
  }));
  return audit(await readRepository(sources, host, namespace));
}

/** Each finding as its reason, its subject and its file. */
export function located(report) {
  return allFindings(report).map(
    ({ reason, subject, place }) => `${reason} ${subject} ${place.file}`,
  );
}

export function notesIn({ notes }) {
  return Object.fromEntries(notes.map(({ reason, place }) => [place?.file, reason]));
}
