import type { Chapter } from '../../src/course/progress/syllabus.ts';

export interface LinkedChapter extends Chapter {
  readonly href: string;
}

export interface LinkedChallenge {
  readonly id: string;
  readonly title: string;
  readonly href: string;
}

export interface PartChapter extends LinkedChapter {
  readonly number: number;
  readonly isScored: boolean;
}

export interface LinkedPart {
  readonly name: string;
  readonly chapters: readonly PartChapter[];
}
