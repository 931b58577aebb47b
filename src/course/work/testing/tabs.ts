import { PROGRESS_KEY, ProgressStore } from '../../progress/store.ts';
import { WorkController } from '../controller.ts';

export function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[PROGRESS_KEY, text]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, item) => items.set(key, item) };
}

/** A command is its line, and an edit is `FILE=TEXT`, and any other action is its JSON. */
export function linesOf({ actions }) {
  return actions.map((action) =>
    action.type === 'write'
      ? `${action.file}=${action.text}`
      : (action.line ?? JSON.stringify(action)),
  );
}

/**
 * A tab with a lab whose view is the list of its actions. `engine` can be changed later: its
 * `form` stands for the lab's files, and a `fault` fails every call. The command `hang` never ends.
 */
export function openTab(storage, engine = {}, subject = {}) {
  const store = new ProgressStore(storage);
  const lab = new WorkController(
    {
      id: 'lab',
      accepts: (actions) => !linesOf({ actions }).includes('foreign'),
      async evaluate(actions) {
        const view = linesOf({ actions });
        const fault = engine.fault ?? (view.includes('hang') ? 'too-slow' : undefined);
        const commands = linesOf({ actions: actions.filter(({ type }) => type !== 'write') });
        const outcome = `${engine.form ?? 1}: ${commands.join()}`;
        return fault
          ? { ok: false, fault }
          : { ok: true, value: { view, outcome, missesObject: view.includes('missing') } };
      },
      ...subject,
    },
    [],
  );
  lab.connect(store);
  lab.resume();

  return {
    lab,
    store,
    async run(...lines) {
      for (const line of lines) await lab.add({ type: 'run', line });
    },
    async shown() {
      // Work that is set aside asks the engine a second time.
      while (lab.snapshot.busy) await lab.settled();
      return lab.snapshot.view;
    },
    earlier: () => lab.snapshot.earlier.map(({ value }) => linesOf(value)),
  };
}
