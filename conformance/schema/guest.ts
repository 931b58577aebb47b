// Runs inside a sandbox.
import { startControlPlane } from '../kubernetes/control-plane.ts';

export type SchemaGuest = {
  get(path: string): Promise<unknown>;
};

export async function start(scratchFolder: string): Promise<SchemaGuest> {
  const { api } = await startControlPlane(scratchFolder);
  return { get: async (path) => JSON.parse(await api.send('GET', path)) as unknown };
}
