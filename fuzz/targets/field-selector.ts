import * as fc from 'fast-check';
import { ApiError } from '../../src/cluster/api-error.ts';
import { checkWording, orRefusal } from '../checks/refusals.ts';
import { applicationShell } from '../checks/application.ts';
import type { Target } from '../harness/target.ts';
import { argumentsLike } from '../inputs/corpus.ts';
import { editedText, jumble, type Language } from '../inputs/edited-text.ts';
import { words } from '../inputs/pieces.ts';

const FIELD_SELECTORS: Language = {
  samples: argumentsLike(/\n--field-selector[=\n](.*)/),
  pieces: words('= == != , \\, \\= \\\\ metadata.name status.phase spec.hostNetwork ,type=Normal'),
};
const { cluster } = applicationShell();

export const target: Target = {
  inputs: fc.oneof(editedText(FIELD_SELECTORS), jumble(FIELD_SELECTORS)),
  check(fieldSelector) {
    const answers = ['Pod', 'Event'].map((kind) =>
      orRefusal(ApiError, () => cluster.list(kind, { fieldSelector })),
    );
    const refusals = answers.filter((answer) => answer instanceof ApiError);
    for (const { message } of refusals) checkWording(message, fieldSelector);
    return refusals.length === answers.length ? 'refused' : 'accepted';
  },
};
