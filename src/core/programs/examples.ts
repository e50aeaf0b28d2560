/** The playground's examples, each with a program and a recording in examples/. It opens on the first. */
export const EXAMPLES = [
  { id: 'remove-in-loop', title: 'Removing inside a loop' },
  { id: 'two-names', title: 'Two names, one list' },
  { id: 'swap', title: 'The failed swap' },
  { id: 'savings', title: 'A loop that overshoots' },
  { id: 'shared-default', title: 'A default that remembers' },
  { id: 'factorial', title: 'Recursion' },
  { id: 'missing-key', title: 'An exception skips ahead' },
  { id: 'countdown', title: 'A generator pauses' },
] as const;
