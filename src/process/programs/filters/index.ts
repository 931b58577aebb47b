// The programs of most pipelines. A lab that uses one of them downloads them all, so keep them small.

import { cat, pager, tee } from './cat.ts';
import { cut } from './cut.ts';
import { grep } from './grep.ts';
import { head, tail } from './head-tail.ts';
import { sleep } from './sleep.ts';
import { sort } from './sort.ts';
import { tr } from './tr.ts';
import { uniq } from './uniq.ts';
import { wc } from './wc.ts';

export const PROGRAMS = {
  cat,
  cut,
  grep,
  head,
  less: pager,
  more: pager,
  sleep,
  sort,
  tail,
  tee,
  tr,
  uniq,
  wc,
};
