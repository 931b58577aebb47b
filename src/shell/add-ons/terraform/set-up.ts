// `terraform init`, `validate` and `version`.
import { loadConfiguration } from '../../../terraform/config/configuration.ts';
import { hasConfiguration } from '../../../terraform/config/folder.ts';
import { TERRAFORM_VERSION, WRONG_VERSION } from '../../../terraform/config/settings.ts';
import type { Problem } from '../../../terraform/hcl/problem.ts';
import { validateConfiguration } from '../../../terraform/plan/validate.ts';
import { BUILT_IN_TYPE } from '../../../terraform/state/state.ts';
import { notModelled } from '../../../process/errors.ts';
import { noteUnreadProviders } from './providers.ts';
import type { Command } from './run.ts';

const EMPTY_FOLDER = `Terraform initialized in an empty directory!

The directory has no Terraform configuration files. You may begin working
with Terraform immediately by creating Terraform configuration files.
`;
const CANNOT_INITIALIZE = {
  title:
    'Terraform encountered problems during initialisation, including problems\nwith the configuration, described below.',
  detail:
    'The Terraform configuration must be valid before initialization so that\nTerraform can determine which modules and providers need to be installed.\n',
};
const INITIALIZED = `

Terraform has been successfully initialized!

You may now begin working with Terraform. Try running "terraform plan" to see
any changes that are required for your infrastructure. All Terraform commands
should now work.

If you ever set or change modules or backend configuration for Terraform,
rerun this command to reinitialize your working directory. If you forget, other
commands will detect it and remind you to do so if necessary.
`;

function providersIn(place: string, resources: readonly { type: string }[]): string {
  const usesBuiltIn = resources.some(({ type }) => type === BUILT_IN_TYPE);
  const builtIn = usesBuiltIn ? '- terraform.io/builtin/terraform is built in to Terraform\n' : '';
  return `Initializing provider plugins found in the ${place}...\n${builtIn}`;
}

export const init: Command = {
  operands: '',
  summary: 'Read the configuration. Nothing is downloaded.',
  flags: {
    switches: ['input', 'upgrade', 'reconfigure', 'backend', 'lock'],
    others: [
      'backend-config',
      'force-copy',
      'from-module',
      'get',
      'json',
      'lock-timeout',
      'lockfile',
      'migrate-state',
      'plugin-dir',
      'test-directory',
      'ignore-remote-version',
      'var',
      'var-file',
    ],
  },
  run(run, { operands }) {
    if (operands.length > 0)
      return run.report({
        title: 'Too many command line arguments. Did you mean to use -chdir?',
        detail: '',
      });
    const files = run.files();
    if (!hasConfiguration(files)) {
      run.out(EMPTY_FOLDER);
      return 0;
    }
    const problems: Problem[] = [];
    const configuration = loadConfiguration(files, problems);
    if (!configuration) {
      const isBroken = problems.some(({ kind, title }) => !kind && title !== WRONG_VERSION);
      return run.report(...(isBroken ? [CANNOT_INITIALIZE] : []), ...problems);
    }
    const state = run.loadState();
    if (!state) return 1;
    run.out(
      `${providersIn('configuration', [...configuration.resources.values()])}\nInitializing the backend...\n\n`,
    );
    if (run.hasState) run.out(providersIn('state', state.instances));
    run.out(INITIALIZED);
    noteUnreadProviders(run, configuration);
    return 0;
  },
};

export const validate: Command = {
  operands: '',
  summary: 'Check the configuration, without the state or the values of variables.',
  flags: { others: ['json', 'no-tests', 'test-directory', 'query', 'var', 'var-file'] },
  run(run, { operands }) {
    if (operands.length > 0)
      throw notModelled('validating another folder', 'Run it with no argument.');
    const problems: Problem[] = [];
    const configuration = loadConfiguration(run.files(), problems);
    const exit = run.report(...(configuration ? validateConfiguration(configuration) : problems));
    if (configuration) noteUnreadProviders(run, configuration);
    if (configuration && exit === 0) run.out('Success! The configuration is valid.\n\n');
    return exit;
  },
};

export const version: Command = {
  operands: '',
  summary: 'Name the release that the simulator follows.',
  flags: { others: ['json'] },
  run(run) {
    run.out(`Terraform v${TERRAFORM_VERSION}\non linux_amd64\n`);
    run.notes.add('terraform-simulated');
    return 0;
  },
};
