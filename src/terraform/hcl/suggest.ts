import { isWithinEdits } from '../../text/edit-distance.ts';
import { TERRAFORM_LIMITS } from '../limits.ts';
import { quote } from '../values/text.ts';

const NEAR = 2;

function nearestName(given: string, names: Iterable<string>): string | undefined {
  if (given.length > TERRAFORM_LIMITS.comparedName) return undefined;
  return [...names].find((name) => isWithinEdits(NEAR, given, name));
}

/** A sentence to add to a message, with its leading space, or nothing. */
export function didYouMean(given: string, names: Iterable<string>): string {
  const name = nearestName(given, names);
  return name === undefined ? '' : ` Did you mean ${quote(name)}?`;
}
