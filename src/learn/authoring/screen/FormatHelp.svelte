<script lang="ts">
  import { MISCONCEPTION_IDS, MISCONCEPTIONS } from '../../../core/diagnose/index.ts';
  import Dialog from '../../../ui/controls/Dialog.svelte';

  const PARTS = [
    ['format: lockstep.lesson/1', 'Comes first, between two lines of “---”.'],
    ['# Title', 'The lesson’s title, with a summary under it.'],
    ['## a.py: output', 'A program, and the question “What does it print?”'],
    ['## a.py: value of `x` after line 3', 'Asks for the value of a variable or an expression.'],
    [
      '## a.py: values of `a`, `b` after line 3, visit 2',
      'Asks for several. “visit” is for a line that runs more than once.',
    ],
    ['## a.py: line after line 3', 'Asks which line runs next.'],
    ['## a.py: names that share `a` after line 3', 'Asks which names point to the same object.'],
    ['## a.py: times line 3 runs', 'Asks for a count.'],
    ['## a.py: times `f` is called', 'Asks for a count of calls.'],
    ['## a.py: display', 'Asks what each “>>>” line of a shell session displays.'],
    ['## a.py: choice', 'Has your own options. With no program, leave out “.py”.'],
    [
      '## a.py: blank `n + 1` in line 3',
      'Hides that part. Any answer that gives the same output is right.',
    ],
    ['## a.py: order of lines', 'Shuffles the lines. Add “2 to 5” to shuffle only those.'],
    ['## a.py: input', 'Shows the output, and asks for an input that gives it.'],
    ['## a.py: write', 'Asks for code. The program is what students start from.'],
    ['```python', 'Starts the program, under its heading. Three backticks end it.'],
    ['```input', 'Starts what input() reads, a line at a time.'],
    ['```file marks.txt', 'Starts a module or a data file that is beside the program.'],
    ['```arguments', 'Starts what sys.argv holds after the program’s name.'],
    ['```solution', 'Starts your own program, for “write”.'],
    [
      '```tests',
      'Starts the tests, one to a line: “f(2)”, “output”, “given: n = 3”, “input: 4” or “fool the model”.',
    ],
    ['### Hint', 'Hints are shown one at a time, for “blank”, “order”, “input” and “write”.'],
    ['### Right: text', 'The right option of a choice, with any feedback under it.'],
    ['### Wrong: text', 'A wrong option, with its feedback.'],
    ['### Why', 'What everyone reads once it has run.'],
    ['### If line 3 were `code`', 'Adds a wrong choice, from running the program with that line.'],
    ['### If assignment-copies', 'What to tell someone who holds one of the beliefs below.'],
    ['## Remember', 'The rule to end on.'],
    ['## Try', 'Something to do with the last program.'],
  ];

  let shown = $state(false);
</script>

<button class="quiet" aria-haspopup="dialog" onclick={() => (shown = true)}>Format</button>

{#if shown}
  <Dialog title="How a lesson is written" width={900} onclose={() => (shown = false)}>
    <p class="muted">
      It is Markdown, and the right answer and the wrong ones come from running the program. Only
      the first line below, a title and one program are needed.
    </p>
    <dl>
      {#each PARTS as [written, meaning] (written)}
        <dt><code>{written}</code></dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
    <h3 class="caption">Wrong beliefs. Each adds its own choice when it changes the answer.</h3>
    <dl>
      {#each MISCONCEPTION_IDS as id (id)}
        <dt><code>{id}</code></dt>
        <dd>As if {MISCONCEPTIONS[id].belief}.</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: 360px minmax(0, 1fr);
    gap: 3px 14px;
  }

  dd {
    margin: 0;
  }

  @media (max-width: 620px) {
    dl {
      grid-template-columns: minmax(0, 1fr);
    }

    dd {
      margin-bottom: 6px;
    }
  }
</style>
