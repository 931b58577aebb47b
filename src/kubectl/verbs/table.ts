import type { Command } from '../command.ts';
import { annotate } from './annotate.ts';
import { apiResources } from './api-resources.ts';
import { apply } from './apply.ts';
import { config } from './config/config.ts';
import { create } from './create/create.ts';
import { deleteCommand } from './delete.ts';
import { describe } from './describe.ts';
import { diff } from './diff.ts';
import { events } from './events.ts';
import { expose } from './expose.ts';
import { get } from './get.ts';
import { label } from './label.ts';
import { patch } from './patch.ts';
import { replace } from './replace.ts';
import { rollout } from './rollout/rollout.ts';
import { run } from './run.ts';
import { scale } from './scale.ts';
import { set } from './set/set.ts';
import { version } from './version.ts';
import { wait } from './wait.ts';

export const KUBECTL: Command = {
  summary: 'kubectl reads and changes the objects of the cluster',
  subcommands: {
    get,
    describe,
    events,
    apply,
    diff,
    create,
    replace,
    run,
    expose,
    label,
    annotate,
    scale,
    patch,
    set,
    delete: deleteCommand,
    rollout,
    wait,
    config,
    'api-resources': apiResources,
    version,
  },
  // Every real verb, in the order in which kubectl suggests them for a typo.
  otherSubcommands:
    'create expose run set explain get edit delete rollout scale autoscale certificate ' +
    'cluster-info top cordon uncordon drain taint describe logs attach exec port-forward proxy ' +
    'cp auth debug events diff apply patch replace wait kustomize label annotate completion ' +
    'alpha config plugin version api-versions api-resources options',
};
