// The filters that labs use. A lab that uses one of them downloads them all, so keep them small.

import { cat, pager, tee } from './cat.ts';
import { grep } from './grep.ts';
import { head, tail } from './head-tail.ts';
import { wc } from './wc.ts';

export const PROGRAMS = { cat, grep, head, less: pager, more: pager, tail, tee, wc };
