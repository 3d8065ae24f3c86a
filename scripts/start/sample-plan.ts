import type { Plan } from '@agent-team/testkit'

export const GOAL =
  'Do the "To do" list in README.md: stop losing cents, say who pays whom, and leave the tests passing.'

export const SUBJECTS = {
  survey: 'Find out what the tests still ask for',
  split: 'Stop losing cents when a bill is split',
  settle: 'Say who pays whom',
  docs: 'Say in the README who pays the odd cents',
  trip: 'Test the whole program on the sample trip',
}

/** What the scripted captain passes to `agent_teams_create`. */
export const PLAN: Plan = {
  name: 'split-bill',
  goal: GOAL,
  check: 'node --test',
  members: [
    { name: 'rosa', role: 'researcher' },
    { name: 'ada', role: 'engineer' },
    { name: 'ben', role: 'engineer' },
    { name: 'dot', role: 'docs' },
    { name: 'quinn', role: 'qa' },
  ],
  tasks: [
    {
      key: 'survey',
      subject: SUBJECTS.survey,
      description: 'Run `node --test` and read the code behind each `todo` test. Change nothing.',
      role: 'researcher',
      read_only: true,
      estimate_ms: 20_000,
    },
    {
      key: 'split',
      subject: SUBJECTS.split,
      description: 'Make the shares from src/split.js add up to the bill.',
      acceptance: 'The shares add up to the amount, for bills and for refunds, and differ by one cent at most.',
      assignee: 'ada',
      dependencies: ['survey'],
      risk: 'high',
      writes: ['src/split.js', 'test/split.js'],
      estimate_ms: 45_000,
    },
    {
      key: 'settle',
      subject: SUBJECTS.settle,
      description:
        'Write src/settle.js as test/settle.js describes it, print its payments in src/cli.js, and document them.',
      assignee: 'ben',
      dependencies: ['survey'],
      writes: ['src/settle.js', 'src/cli.js', 'test/settle.js', 'README.md'],
      estimate_ms: 45_000,
    },
    {
      key: 'docs',
      subject: SUBJECTS.docs,
      description: 'Replace the "To do" item on lost cents with the rule for cents that are left over.',
      role: 'docs',
      dependencies: ['survey'],
      writes: ['README.md'],
      estimate_ms: 60_000,
    },
    {
      key: 'trip',
      subject: SUBJECTS.trip,
      description: 'Add a test that runs src/cli.js on trip.json, then run every test.',
      role: 'qa',
      dependencies: ['split', 'settle'],
      writes: ['test/cli.js'],
      estimate_ms: 20_000,
    },
  ],
}
