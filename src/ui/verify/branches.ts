import { endsUnder, type Edge, type Leaf, type Node } from '../../symbolic/tree.ts';

export interface Label {
  readonly text: string;
  readonly line: number;
  readonly isAssumed: boolean;
}

export type Tip =
  | { readonly kind: 'leaf'; readonly leaf: Leaf }
  | { readonly kind: 'open' | 'undecided' }
  | { readonly kind: 'folded'; readonly paths: number };

/** A row of the drawn tree: conditions that hold together, and then a fork or a tip. */
export interface Branch {
  readonly labels: readonly Label[];
  readonly branches: readonly Branch[];
  readonly tip?: Tip;
  /** Whether it leads to a failure. */
  readonly fails: boolean;
}

const isExcluded = (node: Node): boolean =>
  node.leaf
    ? node.leaf.ending.kind === 'excluded'
    : node.rest === 'none' && node.edges.every((edge) => isExcluded(edge.node));

/** Draws the `most` shortest paths and the one that ends in `wanted`, and folds the rest. */
export function branchesOf(root: Node, most: number, wanted?: Leaf): Branch {
  const drawn = new Set<Node>();
  const ends = endsUnder(root).filter(({ leaf }, rank) => rank < most || leaf === wanted);
  for (const end of ends) {
    for (let at: Node | undefined = end; at && !drawn.has(at); at = at.parent?.node) drawn.add(at);
  }

  function grow(node: Node, labels: readonly Label[]): Branch {
    const { leaf } = node;
    if (leaf) return tipped(labels, { kind: 'leaf', leaf });
    const edges = node.edges.filter((edge) => !isExcluded(edge.node)).sort(inReadingOrder);
    const [first] = node.edges;
    const rest = node.rest === 'open' && first?.decision.kind === 'watch' ? 'none' : node.rest;
    const [only] = edges;
    if (only && edges.length === 1 && rest === 'none') {
      // With nothing on its other side, a condition follows from those before it.
      const isAssumed = only.decision.kind === 'given' || node.edges.length > 1;
      return grow(only.node, isAssumed ? [...labels, labelOf(only, true)] : labels);
    }
    const branches = edges.flatMap((edge) =>
      drawn.has(edge.node) ? grow(edge.node, [labelOf(edge, false)]) : [],
    );
    const hidden = edges.filter((edge) => !drawn.has(edge.node));
    const paths = hidden.flatMap((edge) => endsUnder(edge.node)).length;
    if (paths > 0) branches.push(tipped([], { kind: 'folded', paths }));
    if (first && rest !== 'none') {
      const text = node.edges.length === 1 ? first.decision.opposite : 'otherwise';
      branches.push(tipped([{ ...labelOf(first, false), text }], { kind: rest }));
    }
    return { labels, branches, fails: branches.some(({ fails }) => fails) };
  }
  return grow(root, []);
}

function tipped(labels: readonly Label[], tip: Tip): Branch {
  const fails = tip.kind === 'leaf' && tip.leaf.ending.kind === 'violation';
  return { labels, branches: [], tip, fails };
}

function labelOf({ decision: { text, line } }: Edge, isAssumed: boolean): Label {
  return { text, line, isAssumed };
}

/** Values go in their order. Of two sides, one that ends at once comes first. */
function inReadingOrder(a: Edge, b: Edge): number {
  const value = ({ decision }: Edge) => Number(/-?\d+$/.exec(decision.text)?.[0]);
  if (a.formula !== b.formula) return value(a) - value(b) || 0;
  return endsUnder(a.node).length - endsUnder(b.node).length;
}
