import type { Row, Segment, TreeNode } from './picture.ts';

export const MAX_ROWS = 150;
export type TreeRow = Omit<Row, 'rails'>;

export function flatten({ card, children }: TreeNode, tree: readonly Segment[] = []): TreeRow[] {
  // Below its own row, an ancestor's line carries on only if a sibling follows.
  const inherited = tree.map(({ down }) => ({ up: down, down }));
  const below = children.flatMap((child, index) =>
    flatten(child, [...inherited, { up: true, down: index < children.length - 1, joint: 'owned' }]),
  );
  return [{ card, tree }, ...below];
}
