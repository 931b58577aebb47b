const NAME = 'LoadError';

/** Marks a part of the simulator that did not arrive, which is no fault of the command. */
export async function arrived<Module>(importing: Promise<Module>): Promise<Module> {
  try {
    return await importing;
  } catch (cause) {
    throw Object.assign(new Error(String(cause)), { name: NAME });
  }
}

/** An error leaves the worker with its name, but not its class. */
export function isLoadError(error: unknown): boolean {
  return error instanceof Error && error.name === NAME;
}
