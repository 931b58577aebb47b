import { chmod } from './chmod.ts';
import { cp, mv } from './copy.ts';
import { find } from './find.ts';
import { ls } from './ls.ts';
import { mkdir } from './mkdir.ts';
import { mktemp } from './mktemp.ts';
import { basename, dirname } from './names.ts';
import { rm, rmdir } from './rm.ts';
import { touch } from './touch.ts';

export const PROGRAMS = {
  basename,
  chmod,
  cp,
  dirname,
  find,
  ls,
  mkdir,
  mktemp,
  mv,
  rm,
  rmdir,
  touch,
};
