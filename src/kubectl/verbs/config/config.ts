import type { Command } from '../../command.ts';
import { OUTPUT_FLAGS } from '../../flags/definitions.ts';
import type { Section } from '../../kubeconfig.ts';
import {
  getContexts,
  printCurrentContext,
  renameContext,
  setContext,
  useContext,
} from './contexts.ts';
import { deleteEntry, listNames, nounOf } from './entries.ts';
import { setCluster, setCredentials, setProperty, unsetProperty } from './set.ts';
import { view } from './view.ts';

function deleter(section: Section): Command {
  return {
    summary: `Remove a ${nounOf(section)} from the kubeconfig`,
    usage: 'NAME',
    takesEntries: section,
    run: (context) => deleteEntry(context, section),
  };
}

export const config: Command = {
  summary: 'Show or change the kubeconfig, which sets the default namespace',
  subcommands: {
    view: {
      summary: 'Print the kubeconfig',
      flags: ['minify', 'raw', 'flatten', ...OUTPUT_FLAGS],
      otherFlags: 'merge',
      run: view,
    },
    'current-context': { summary: "Print the current context's name", run: printCurrentContext },
    'get-contexts': {
      summary: 'List the contexts',
      usage: '[NAME...] [-o name]',
      flags: ['no-headers', 'output'],
      takesEntries: 'contexts',
      run: getContexts,
    },
    'get-clusters': {
      summary: 'List the clusters',
      run: (context) => listNames(context, 'clusters'),
    },
    'get-users': { summary: 'List the users', run: (context) => listNames(context, 'users') },
    'set-context': {
      summary: 'Create or change a context',
      usage: '(NAME | --current) [--namespace=NAMESPACE]',
      flags: ['current', 'cluster', 'user'],
      shorthands: { namespace: '' },
      takesEntries: 'contexts',
      run: setContext,
    },
    'use-context': {
      summary: 'Make a context the current one',
      usage: 'NAME',
      aliases: ['use'],
      takesEntries: 'contexts',
      run: useContext,
    },
    'rename-context': {
      summary: 'Rename a context',
      usage: 'NAME NEW_NAME',
      takesEntries: 'contexts',
      run: renameContext,
    },
    'set-cluster': {
      summary: 'Create or change a cluster entry',
      usage: 'NAME [--server=URL]',
      flags: ['server', 'insecure-skip-tls-verify', 'proxy-url'],
      otherFlags: 'embed-certs',
      takesEntries: 'clusters',
      run: setCluster,
    },
    'set-credentials': {
      summary: 'Create or change a user entry',
      usage: 'NAME [--token=TOKEN]',
      flags: ['token', 'username', 'password'],
      otherFlags:
        'auth-provider auth-provider-arg embed-certs exec-api-version exec-arg exec-command ' +
        'exec-env exec-interactive-mode exec-provide-cluster-info',
      takesEntries: 'users',
      run: setCredentials,
    },
    set: {
      summary: 'Set one property',
      usage: 'PATH VALUE',
      otherFlags: 'set-raw-bytes',
      run: setProperty,
    },
    unset: { summary: 'Remove a property or an entry', usage: 'PATH', run: unsetProperty },
    'delete-context': deleter('contexts'),
    'delete-cluster': deleter('clusters'),
    'delete-user': deleter('users'),
  },
};
