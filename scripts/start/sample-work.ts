// What the scripted members do. The calls are fixed, but DSH really runs them, and test counts and the commissar's
// verdict are read from what comes back.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Brief, call, type ToolCall } from '@agent-team/testkit'
import { SAMPLE } from './playground.ts'
import { SUBJECTS } from './sample-plan.ts'
import { summarize, TEST_ARGS } from './test-run.ts'

interface Work {
  steps: (ToolCall | ToolCall[])[]
  result: string
  lesson?: string
}

const read = (file_path: string) => call('read', { file_path })
const write = (file_path: string, content: string) => call('write', { file_path, content })
const edit = (file_path: string, old_string: string, new_string: string) =>
  call('edit', { file_path, old_string, new_string })
const runTests = (...files: string[]) =>
  call('bash', { command: ['node', ...TEST_ARGS, ...files].join(' '), description: `Run ${files[0] ?? 'every test'}` })

const unmark = (file_path: string) =>
  call('edit', { file_path, old_string: ' { todo: true },', new_string: '', replace_all: true })

const CENTS_TO_DO = '- The balances do not add up to zero: cents go missing when a bill does not divide evenly.\n'
const PAYMENTS_TO_DO =
  '- Say who should pay whom. `test/settle.js` describes `src/settle.js`, which is not written yet.\n'
const CENTS = '## Odd cents\n\nWhen a bill does not divide evenly, the first people who share it pay one cent more.\n'
const PAYMENTS =
  '## Payments\n\nAfter the balances come the payments that settle them, one a line, such as `Bo pays Ana 12.50`.\n'

const SURVEY: Work = {
  steps: [runTests(), read('src/split.js'), read('test/settle.js')],
  result:
    'Two things are left to do. `src/split.js` rounds each share alone, so 1000 cents among 3 come to 999. ' +
    '`src/settle.js`, which `test/settle.js` describes, only throws.',
}

// This passes the existing tests but is wrong for refunds, which gives the commissar something to find.
const SPLIT: Work = {
  steps: [
    read('src/split.js'),
    edit(
      'src/split.js',
      'Math.round(cents / count)\n  return Array.from({ length: count }, () => share)',
      `Math.floor(cents / count)
  const leftOver = cents % count
  return Array.from({ length: count }, (_, index) => share + (index < leftOver ? 1 : 0))`,
    ),
    read('test/split.js'),
    unmark('test/split.js'),
    runTests('test/split.js'),
  ],
  result: '`src/split.js` rounds down and hands the remaining cents to the first shares.',
}

const SPLIT_REWORK: Work = {
  steps: [
    read('src/split.js'),
    edit('src/split.js', 'cents % count', 'cents - share * count'),
    read('test/split.js'),
    edit(
      'test/split.js',
      "await test('the first shares",
      `await test('a refund loses no cent either', () => {
  assert.deepEqual(split(-1000, 3), [-333, -333, -334])
})

await test('the first shares`,
    ),
    runTests('test/split.js'),
  ],
  result:
    '`%` is negative for a refund, so `src/split.js` now takes the remainder by subtraction. Refunds have a test.',
  lesson: 'In JavaScript `%` keeps the sign of the dividend, so test money code with a negative amount.',
}

const SETTLE: Work = {
  steps: [
    [read('test/settle.js'), read('src/settle.js'), read('src/cli.js'), read('README.md')],
    write(
      'src/settle.js',
      `/** The payments that bring every balance to zero. */
export function settle(owed) {
  const creditors = [...owed].filter(([, cents]) => cents > 0).map(([name, due]) => ({ name, due }))
  const payments = []
  for (const [from, balance] of owed) {
    let debt = -balance
    for (const creditor of creditors) {
      const cents = Math.min(debt, creditor.due)
      if (cents <= 0) continue
      payments.push({ from, to: creditor.name, cents })
      creditor.due -= cents
      debt -= cents
    }
  }
  return payments
}
`,
    ),
    edit('src/cli.js', "'./balances.js'\n", "'./balances.js'\nimport { settle } from './settle.js'\n"),
    edit(
      'src/cli.js',
      '${money(cents)}`)\n',
      '${money(cents)}`)\nfor (const { from, to, cents } of settle(owed)) console.log(`${from} pays ${to} ${money(cents)}`)\n',
    ),
    unmark('test/settle.js'),
    edit('README.md', PAYMENTS_TO_DO, `\n${PAYMENTS}`),
    runTests('test/settle.js'),
  ],
  result: '`src/settle.js` turns balances into payments, and `src/cli.js` prints one line for each.',
}

// It changes the line next to the one that SETTLE changes, so the two conflict.
const DOCS: Work = {
  steps: [
    read('README.md'),
    read('test/split.js'),
    edit('README.md', CENTS_TO_DO + PAYMENTS_TO_DO, `${PAYMENTS_TO_DO}\n${CENTS}`),
  ],
  result: '`README.md` says who pays the odd cents.',
}

const README = readFileSync(join(SAMPLE, 'README.md'), 'utf8')

const DOCS_MENDED: Work = {
  steps: [read('README.md'), write('README.md', `${README.slice(0, README.indexOf('## To do'))}${CENTS}\n${PAYMENTS}`)],
  result: '`README.md` says who pays the odd cents. Its conflict is mended: both sections stay, and "To do" is gone.',
}

const TRIP: Work = {
  steps: [
    read('trip.json'),
    write(
      'test/cli.js',
      `import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'

await test('the sample trip is settled to the cent', () => {
  const printed = execFileSync(process.execPath, ['src/cli.js', 'trip.json'], { encoding: 'utf8' })
  assert.equal(printed, 'Ana: 204.48\\nBo: -88.99\\nCy: -115.49\\nBo pays Ana 88.99\\nCy pays Ana 115.49\\n')
})
`,
    ),
    runTests(),
  ],
  result: '`test/cli.js` runs the program on `trip.json` and checks every balance and payment.',
}

const REVIEW_STEPS = [
  read('src/split.js'),
  call('bash', {
    command: `node -e "import('./src/split.js').then(({ split }) => console.log(split(-1000, 3).reduce((a, b) => a + b)))"`,
    description: 'Add up the shares of a refund of 1000 cents',
  }),
]

function workFor({ subject, round }: Brief): Work {
  const work = {
    [SUBJECTS.survey]: SURVEY,
    [SUBJECTS.split]: round === 1 ? SPLIT : SPLIT_REWORK,
    [SUBJECTS.settle]: SETTLE,
    [SUBJECTS.docs]: round === 1 ? DOCS : DOCS_MENDED,
    [SUBJECTS.trip]: TRIP,
  }[subject]
  return work ?? { steps: [], result: 'Nothing was done: the script does not know this task.' }
}

const shellOutput = ({ since }: Brief) =>
  since.findLast((message) => message.role === 'tool' && message.name === 'bash')?.text

export const stepsFor = (brief: Brief): Work['steps'] => (brief.kind === 'review' ? REVIEW_STEPS : workFor(brief).steps)

export const lessonFor = (brief: Brief): string | undefined => workFor(brief).lesson

export function resultFor(brief: Brief): string {
  const tests = shellOutput(brief)
  return `${workFor(brief).result}${tests ? ` Tests: ${summarize(tests)}.` : ''}`
}

export function verdictFor(brief: Brief): { verdict: 'pass' | 'reject'; comment: string } {
  const total = shellOutput(brief)?.trim()
  return total === '-1000'
    ? { verdict: 'pass', comment: 'The shares of a refund of 1000 cents now add up to -1000.' }
    : { verdict: 'reject', comment: `The shares of \`split(-1000, 3)\` add up to ${total}. Fix refunds and test them.` }
}
