import { addOnsNamed } from '../../shell/add-ons/all.ts';
import type { Lab } from '../labs/lab.ts';
import { Session } from './session.ts';

/** For the build and the tests. It brings every engine with it, so the browser must not use it. */
export function openSession(lab: Lab): Promise<Session> {
  return Session.open(lab, addOnsNamed(lab.uses));
}
