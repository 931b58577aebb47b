// What a lab needs only once it is in use, so that it is not among a chapter's scripts.

export { Opinions } from '../../picture/Opinions.tsx';
export { Announcer } from './Announcer.tsx';
export { Decisions } from './Decisions.tsx';
export { Exchange } from './Exchange.tsx';
export { Live } from './Live.tsx';
export { sendLines } from './send-lines.ts';
