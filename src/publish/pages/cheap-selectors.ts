const ANY_LATER_CHILD = />\s*\*\s*\+\s*\*/g;

/**
 * A PostCSS plugin that says `> * + *` another way. Starlight has one such rule, and for its sake
 * Chromium restyles all of a terminal whenever a line is added.
 */
export const cheapSelectors = {
  postcssPlugin: 'matchbook:cheap-selectors',
  Rule(rule: { selector: string }): void {
    rule.selector = rule.selector.replace(ANY_LATER_CHILD, '> :where(:not(:first-child))');
  },
};
