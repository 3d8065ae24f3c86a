import { MemoryStore, type Task } from '@agent-team/team-kernel'
import { expect, it } from 'vitest'
import { failureOf, Learning } from '../src/index.ts'
import { noted, task, team, worked } from './teams.ts'

const CACHE = 'npm install fails with EACCES; pass --cache .cache/npm.'
const DATABASE = 'Port 5432 refuses connections until you run make db-up.'
const denied = (command: string) =>
  failureOf(command, 'npm error code EACCES\nnpm error syscall mkdir\nnpm error path /root/.npm/_cacache')
const refused = (port: number) => failureOf('go test ./...', `dial tcp 127.0.0.1:${port}: connect: connection refused`)
const WRONG_SUM = failureOf('npm test', 'FAIL test/sum.test.js\nAssertionError: expected 3 to be 4')

async function after(...tasks: Task[]) {
  const learning = new Learning(new MemoryStore())
  await learning.learn(team('first', tasks))
  return learning
}
const texts = (advice: { text: string }[]) => advice.map(({ text }) => text)
const taught = () =>
  after(
    noted('t1', CACHE, 'Add the linter', { failures: [WRONG_SUM, denied('npm install eslint')] }),
    noted('t2', DATABASE, 'Store orders', { failures: [refused(5432)] }),
  )

it.each([
  ['the same error of another command', denied('npm i -D c8'), [CACHE]],
  ['another error, with the remedy applied', failureOf('npm install --cache .c c9', 'npm error code ETARGET'), []],
  ['another failure of the task that taught it', WRONG_SUM, []],
  ['the same refusal', refused(5432), [DATABASE]],
  ['a refusal on another port', refused(8080), []],
])('answers %s', async (_, failure, wanted) => {
  expect(texts((await taught()).remedies(failure))).toEqual(wanted)
})

it('finds a remedy that quotes nothing of its error, and one that was written with no failure on record', async () => {
  const failure = failureOf('./worker', 'panic: load config: open : no such file or directory')
  const learning = await after(
    noted('t1', '启动前先设置环境变量，指向开发配置。', 'Start', { failures: [failure] }),
    noted('t2', 'On ENOSPC from inotify, raise max_user_watches.'),
  )
  expect(learning.remedies(failure)).toHaveLength(1)
  expect(texts(learning.remedies(failureOf('vite', 'Error: ENOSPC: inotify limit reached')))).toEqual([
    expect.stringContaining('ENOSPC'),
  ])
})

it('gives none that is retired, and puts that of a failed check into the next brief', async () => {
  const learning = await taught()
  const checks = [{ at: 1, command: 'make test', exitCode: 1, tail: refused(5432).error }]
  const again = task('t1', { subject: 'Draw the logo', attempts: [worked(1, { checks })] })
  expect(texts(learning.recall(team('b', []), again))).toEqual([DATABASE])
  await learning.judge(learning.remedies(refused(5432))[0]!.id, 'useless')
  expect(learning.remedies(refused(5432))).toEqual([])
})

it('finds a lesson by the files that it is about', async () => {
  const [pool, exit] = ['Objects in src/lex/pool.ts are reused, so clear new fields.', 'Throw CliError and never exit.']
  const learning = await after(
    noted('t1', pool),
    noted('t2', exit, 'Hooks', { files: ['src/run.ts', 'src/cli-error.ts'] }),
  )
  const about = (file: string) => texts(learning.about([file]))
  expect(['src/lex/pool.ts', 'src/cli-error.ts', 'src/run.ts', 'src/db/pool.ts'].map(about)).toEqual([
    [pool],
    [exit],
    [],
    [],
  ])
  expect(texts(learning.recall(team('b', []), task('t1', { writes: ['src/lex/pool.ts'] })))).toEqual([pool])
})

it('does not take a word of the whole job for the topic of each task', async () => {
  const learning = await after(noted('t1', 'An alias is lost in camelcase conversion.', 'Resolve each alias'))
  const subjects = ['Document each alias', 'Benchmark an alias', 'Type each alias', 'Alias conversion to camelcase']
  const next = team(
    'b',
    subjects.map((subject, index) => task(`t${index}`, { subject })),
  )
  expect(next.tasks.map((each) => learning.recall(next, each).length)).toEqual([0, 0, 0, 1])
})

it('keeps the lines of a long output that say why', () => {
  const { error } = failureOf(
    'make',
    `Error: the cause\n${Array.from({ length: 500 }, (_, line) => `    at step ${line}\ncopied part ${line}`).join('\n')}`,
  )
  expect([error.split('\n')[0], error.length <= 600]).toEqual(['Error: the cause', true])
})

it('takes a folder for the files right in it, and not for all that is below', async () => {
  const learning = await after(noted('t1', 'Whatever is in apps/web must be rebuilt by hand.'))
  const files = ['apps/web/main.ts', 'apps/web', 'apps/web/**', 'apps/web/lib/cart.ts', 'apps/web/lib']
  expect(files.map((file) => learning.about([file]).length)).toEqual([1, 1, 1, 0, 0])
})
