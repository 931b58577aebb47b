/** At the root of a built site. The build writes it, and the home page links to it. */
export const NOTICES_FILE = 'third-party-notices.txt';
