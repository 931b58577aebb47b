import { goStructJson } from '../../../cluster/go-json.ts';
import { toBase64 } from '../../../cluster/schema/base64.ts';
import { goQuote } from '../../../text/go-quote.ts';
import type { Command, Context } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import { CREATE_FLAGS } from '../../flags/definitions.ts';
import { readOrBlame } from '../../resources/files.ts';
import {
  collectEntries,
  ENTRY_FLAGS,
  envFileEntries,
  fileEntries,
  literalEntries,
  type Entry,
} from './entries.ts';
import { createGenerated, nameArgument } from './generate.ts';
import { finalName } from './hashed-name.ts';
import { keyPairProblem } from './key-pair.ts';

const DOCKER_KEY = '.dockerconfigjson';
const DOCKER_HUB = 'https://index.docker.io/v1/';

function createSecret(
  context: Context,
  type: string | undefined,
  sources: readonly Iterable<Entry>[],
): void {
  const name = nameArgument(context);
  const entries = collectEntries(context, sources, {
    invalidKey: (key, problems) =>
      `${goQuote(key)} is not valid key name for a Secret ${problems.join(';')}`,
    repeatedKey: (key) => `cannot add key ${key}, another key by that name already exists`,
  });
  const encoded = Object.entries(entries).map(([key, text]) => [key, toBase64(text)] as const);
  const data = Object.fromEntries(encoded);
  const manifest = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: finalName(context, { kind: 'Secret', name, data, type: type ?? '' }) },
    data: encoded.length > 0 ? data : undefined,
    type,
  };
  createGenerated(context, 'secret', manifest, ' ');
}

function* dockerEntries(context: Context): Generator<Entry> {
  const { flags } = context;
  const files = flags.list('from-file');
  if (files.length > 0) {
    const keyed = files.map((file) => (file.includes('=') ? file : `${DOCKER_KEY}=${file}`));
    yield* fileEntries(context, keyed);
    return;
  }
  const [username, password] = [flags.text('docker-username'), flags.text('docker-password')];
  const server = flags.has('docker-server') ? flags.text('docker-server') : DOCKER_HUB;
  if (!username || !password || !server) {
    throw new KubectlError(
      'either --from-file or the combination of --docker-username, --docker-password and --docker-server is required',
    );
  }
  const auth = toBase64(`${username}:${password}`);
  const login = { username, password, email: flags.text('docker-email'), auth };
  yield [DOCKER_KEY, goStructJson({ auths: { [server]: login } })];
}

function* tlsEntries({ flags, files, cluster }: Context): Generator<Entry> {
  const [certificatePath, keyPath] = [flags.text('cert'), flags.text('key')];
  if (!certificatePath || !keyPath) throw new KubectlError('key and cert must be specified');
  const read = (path: string): string =>
    readOrBlame(files, path, (cause) => new KubectlError(`Cannot read file ${path}, ${cause}`));
  const [certificate, key] = [read(certificatePath), read(keyPath)];
  const problem = keyPairProblem(certificate, key);
  if (problem) throw new KubectlError(problem);
  cluster.notes.add('key-pair-not-checked');
  yield ['tls.crt', certificate];
  yield ['tls.key', key];
}

export const secret: Command = {
  summary: 'Create a Secret',
  subcommands: {
    generic: {
      summary: 'Create a Secret from files or literal values',
      usage: 'NAME [--from-literal=KEY=VALUE] [--from-file=[KEY=]PATH] [--from-env-file=FILE]',
      flags: [...ENTRY_FLAGS, 'type', 'append-hash', ...CREATE_FLAGS],
      run: (context) =>
        createSecret(context, context.flags.text('type'), [
          literalEntries(context),
          fileEntries(context, context.flags.list('from-file')),
          envFileEntries(context, 'secret'),
        ]),
    },
    'docker-registry': {
      summary: 'Create a Secret for pulling images',
      usage: 'NAME (--docker-username=USER --docker-password=PASSWORD | --from-file=FILE)',
      flags: [
        'docker-username',
        'docker-password',
        'docker-email',
        'docker-server',
        'from-file',
        'append-hash',
        ...CREATE_FLAGS,
      ],
      run: (context) =>
        createSecret(context, 'kubernetes.io/dockerconfigjson', [dockerEntries(context)]),
    },
    tls: {
      summary: 'Create a Secret from a certificate and its key',
      usage: 'NAME --cert=FILE --key=FILE',
      flags: ['cert', 'key', 'append-hash', ...CREATE_FLAGS],
      run: (context) => createSecret(context, 'kubernetes.io/tls', [tlsEntries(context)]),
    },
  },
};
