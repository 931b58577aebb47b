// `terraform state`: finding, moving and forgetting instances, with no look at the configuration.
import { addressIn } from '../config/static-reference.ts';
import { parseLoneExpression } from '../hcl/parse-body.ts';
import type { Problem } from '../hcl/problem.ts';
import { TERRAFORM_LIMITS } from '../limits.ts';
import { addressText, compareAddresses, located, resourceText, type Address } from './address.ts';
import type { Instance, State } from './state.ts';

/** Reads an address from the command line. With no key it may mean a whole resource. */
export function parseAddress(text: string): Address | Problem {
  const source = { name: '', text: text.slice(0, TERRAFORM_LIMITS.sourceLength), isHidden: true };
  const problems: Problem[] = [];
  const expression = parseLoneExpression(source, problems);
  if (expression?.kind === 'reference') return addressIn(expression);
  const range = { source, start: 0, end: 0 };
  // What is left of ["key"] once the shell has taken the quotes.
  if (/^[^["]*\[[^"\d]/.test(text)) {
    return {
      title: 'Index value required',
      detail: 'Index brackets must contain either a literal number or a literal string.',
      range,
    };
  }
  const detail = 'Expected an attribute access or an index operator.';
  return /^[\p{ID_Start}_]/u.test(text)
    ? { title: 'Invalid character', detail, range }
    : { title: 'Variable name required', detail: 'Must begin with a variable name.', range };
}

/** With no key, every instance of the resource. */
export function select({ instances }: State, address: Address): Instance[] {
  const isWhole = address.key === null;
  return instances.filter(
    ({ type, name, key }) =>
      name === address.name && type === address.type && (isWhole || key === address.key),
  );
}

function withInstances(state: State, instances: readonly Instance[]): State {
  return { ...state, serial: state.serial + 1, instances: instances.toSorted(compareAddresses) };
}

export function forget(state: State, instances: ReadonlySet<Instance>): State {
  return withInstances(
    state,
    state.instances.filter((instance) => !instances.has(instance)),
  );
}

export function move(state: State, from: Address, to: Address): State | Problem[] {
  const [source, target] = [addressText(from), addressText(to)];
  const badSource = (detail: string): Problem => ({ title: 'Invalid source address', detail });
  const badTarget = (detail: string): Problem => ({ title: 'Invalid target address', detail });
  const candidates = select(state, from);
  const isWhole = from.key === null && !candidates.some(({ key }) => key === null);
  if (isWhole && candidates.length === 0)
    return [badSource(`Cannot move ${source}: does not match anything in the current state.`)];
  if (isWhole && to.key !== null) {
    return [
      badTarget(
        `Cannot move ${source} to ${target}: the source is a whole resource (not a resource instance) so the target must also be a whole resource.`,
      ),
    ];
  }

  const moving = new Set(candidates.filter(({ key }) => isWhole || key === from.key));
  const problems: Problem[] = [];
  if (from.type !== to.type) {
    const detail = `Cannot move ${resourceText(from)} to ${resourceText(to)}: resource types don't match.`;
    problems.push({ title: 'Invalid state move request', detail });
  }
  if (select(state, to).some(({ key }) => isWhole || key === to.key)) {
    problems.push(
      badTarget(
        `Cannot move to ${target}: there is already a resource${isWhole ? '' : ' instance'} at that address in the current state.`,
      ),
    );
  }
  if (moving.size === 0) problems.push(badSource(`The current state does not contain ${source}.`));
  if (problems.length > 0) return problems;
  const relocate = (instance: Instance): Instance => ({
    ...instance,
    ...located({ ...to, key: isWhole ? instance.key : to.key }),
  });
  return withInstances(
    state,
    state.instances.map((instance) => (moving.has(instance) ? relocate(instance) : instance)),
  );
}
