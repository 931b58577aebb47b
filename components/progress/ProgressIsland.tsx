import type { JSX } from 'preact';
import type { Catalogue } from '../../src/course/messages/translate.ts';
import { SECTIONS } from '../../src/course/progress/progress.ts';
import { Messages } from '../text/Messages.tsx';
import { ChallengeList } from './ChallengeList.tsx';
import { ChapterList } from './ChapterList.tsx';
import type { LinkedChallenge, LinkedPart } from './linked.ts';
import { Overview } from './Overview.tsx';
import { PredictionList } from './PredictionList.tsx';
import { Review } from './Review.tsx';
import { Transfer } from './Transfer.tsx';
import { useProgress } from './use-progress.ts';
import './progress.css';

interface Props {
  title: string;
  parts: readonly LinkedPart[];
  challenges: readonly LinkedChallenge[];
  passMark: number;
  catalogue: Catalogue;
}

export function ProgressIsland(props: Props): JSX.Element {
  const { parts, challenges, passMark, catalogue } = props;
  const chapters = parts.flatMap((part) => part.chapters);
  const progress = useProgress(...SECTIONS);
  return (
    <Messages catalogue={catalogue}>
      <div class="progress">
        <Overview
          progress={progress}
          chapters={chapters}
          challenges={challenges}
          passMark={passMark}
        />
        <Review progress={progress} chapters={chapters} locale={catalogue.locale} />
        <ChapterList progress={progress} parts={parts} />
        {challenges.length > 0 && <ChallengeList progress={progress} challenges={challenges} />}
        <PredictionList progress={progress} chapters={chapters} />
        <Transfer progress={progress} title={props.title} />
      </div>
    </Messages>
  );
}
