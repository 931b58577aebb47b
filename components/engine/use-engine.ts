import type { Remote } from 'comlink';
import { useRef, useState } from 'preact/hooks';
import { askEngine, type EngineFault } from './client.ts';
import type { Engine } from './worker.ts';

interface Worked<Input, View> {
  readonly input: Input;
  readonly view: View;
}

export interface EngineStatus {
  readonly busy: boolean;
  readonly fault: EngineFault | undefined;
  readonly retry: () => void;
}

interface EngineView<Input, View> {
  /** What the reader last asked for. It runs ahead of `shown` while the engine works. */
  readonly wanted: Input;
  readonly shown: Worked<Input, View>;
  readonly status: EngineStatus;
  /** Resolves to the new view, unless the engine failed or a later change overtook this one. */
  readonly change: (input: Input) => Promise<View | undefined>;
}

/** For an island whose view is worked out from its inputs. The first view comes from the build. */
export function useEngine<Input, View>(
  locale: string,
  opening: Worked<Input, View>,
  work: (engine: Remote<Engine>, input: Input) => Promise<View>,
): EngineView<Input, View> {
  const [shown, setShown] = useState(opening);
  const [wanted, setWanted] = useState(opening.input);
  const [fault, setFault] = useState<EngineFault>();
  const latest = useRef(wanted);

  async function change(input: Input): Promise<View | undefined> {
    latest.current = input;
    setWanted(input);
    setFault(undefined);
    const answer = await askEngine(locale, (engine) => work(engine, input));
    if (latest.current !== input) return undefined;

    if (answer.ok) setShown({ input, view: answer.value });
    else setFault(answer.fault);
    return answer.ok ? answer.value : undefined;
  }

  const busy = wanted !== shown.input && !fault;
  return { wanted, shown, status: { busy, fault, retry: () => void change(wanted) }, change };
}
