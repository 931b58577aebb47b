import type { JSX } from 'preact';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import type { Matrix } from '../../src/course/policies/policy-view.ts';
import { NumberedFile } from '../editor/NumberedFile.tsx';
import { Messages } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import { marginOf, type Start } from './PolicyIsland.tsx';
import { Reachability } from './Reachability.tsx';
import { Reasons, Said } from './Reasons.tsx';

interface Props {
  start: Start;
  matrix: Matrix;
  catalogue: Catalogue;
}

/** One of the files that the lab starts from, with its matrix and the reasons for one cell. */
export function PaperPolicy({ start, matrix, catalogue }: Props): JSX.Element {
  const { task, state, place } = start;
  const row = matrix.rows[place.row];
  const column = matrix.columns[place.column];
  const cell = row?.cells[place.column];
  return (
    <Messages catalogue={catalogue}>
      {task && (
        <p class="policy-task">
          <RichText text={task} />
        </p>
      )}
      <div class="paper-split policies">
        <div>
          <NumberedFile text={state.text} margin={marginOf(cell, translator(catalogue))} />
          {matrix.facts.map((fact) => (
            <p>
              <Said said={fact} />
            </p>
          ))}
        </div>
        <div>
          <Reachability matrix={matrix} place={place} isStale={false} onChoose={() => {}} />
          {cell && column && (
            <div class="policy-reasons">
              <Reasons from={row.id} to={column} cell={cell} text={state.text} />
            </div>
          )}
        </div>
      </div>
    </Messages>
  );
}
