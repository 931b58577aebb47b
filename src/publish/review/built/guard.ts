// Runs in Astro, in a build that is only there to find mistakes.

import { appendFileSync } from 'node:fs';
import type { SSRResult } from 'astro';
import {
  createComponent,
  render,
  renderComponent,
  renderSlotToString,
} from 'astro/runtime/server/index.js';
import type { AstroComponentFactory } from 'astro/runtime/server/index.js';
import { AuthorError } from '../../../course/files/author-error.ts';
import { FAILURES_FILE, type ComponentFailure } from './failure.ts';

type Slots = NonNullable<Parameters<typeof renderComponent>[4]>;

/** A component that notes its failure and shows only its children, so that the build goes on. */
export function guarded(name: string, component: AstroComponentFactory): AstroComponentFactory {
  return createComponent(async (result: SSRResult, given: Record<string, string>, slots: Slots) => {
    const { 'data-place': place, ...props } = given;
    try {
      const whole = render`${renderComponent(result, name, component, props, slots)}`;
      return render`${await renderSlotToString(result, whole)}`;
    } catch (error) {
      const failure: ComponentFailure = {
        place,
        lab: props.lab ?? props.id,
        mistakes:
          error instanceof AuthorError
            ? error.mistakes
            : [{ file: '', cause: `<${name}> failed: ${String(error)}` }],
      };
      appendFileSync(FAILURES_FILE, `${JSON.stringify(failure)}\n`);
      return render`${Object.values(slots).map((slot) => renderSlotToString(result, slot))}`;
    }
  });
}
