import { execFile } from 'node:child_process'
import { appendFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { guardedDir } from '@agent-team/testkit'
import { longestStall, median, ms, repeat, table, timed, times } from './figures.ts'

const ROUNDS = 9
const IGNORED_FILES = 30_000
const IGNORED_BYTES = 655e6
const MEMBERS = ['ada', 'bob', 'cy', 'di'].map((name) => ({ group: 'team', name }))
const ADA = { group: 'team', name: 'ada' }

const run = (cwd: string, program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd })
const sourceFile = (index: number) => `src/area${index % 20}/part${index % 500}/file${index}.ts`

function put(file: string, data: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, data)
}

async function repositoryOf(files: number) {
  const root = guardedDir('checkouts')
  const workspace = join(root, 'project')
  put(join(workspace, '.gitignore'), 'node_modules\n')
  for (let index = 0; index < files; index++)
    put(join(workspace, sourceFile(index)), `export const value = ${index}\n`.repeat(40))
  await run(workspace, 'git', 'init', '-q')
  await run(workspace, 'git', 'add', '-A')
  const settings = ['-c', 'user.name=User', '-c', 'user.email=user@example.com', '-c', 'gc.auto=0']
  await run(workspace, 'git', ...settings, 'commit', '-qm', 'First')
  await run(workspace, 'git', 'repack', '-adq')
  return { root, workspace, checkouts: new GitCheckouts({ workspace, home: join(root, 'home') }) }
}

/**
 * A task changes three files while the user edits a fourth. Each landing is set against a `git status` just before it.
 */
async function landings(files: number): Promise<Record<string, string>> {
  const { workspace, checkouts } = await repositoryOf(files)
  const directory = checkouts.directoryOf(ADA)
  const figures: Record<string, string> = {}
  const stall = await longestStall(async () => {
    let start = ''
    figures.whyNot = ms(await timed(() => checkouts.whyNot()))
    figures['First snapshot'] = ms(await timed(async () => (start = await checkouts.snapshot())))
    figures['First prepare'] = ms(await timed(() => checkouts.prepare(ADA, { start })))
    // Git reads again every file that is as young as its index.
    await sleep(1100)
    await run(workspace, 'git', 'status')
    const rounds = await repeat(ROUNDS, async (round) => {
      const prepare = await timed(() => checkouts.prepare(ADA, { start }))
      for (const index of [1, 2, 3]) appendFileSync(join(directory, sourceFile(round * 4 + index)), '// task\n')
      appendFileSync(join(workspace, sourceFile(round * 4)), '// user\n')
      const status = await timed(() => run(workspace, 'git', 'status'))
      let [change, from] = [{ from: '', to: '' }, '']
      const steps = {
        capture: await timed(async () => (change = await checkouts.capture(ADA))),
        snapshot: await timed(async () => (from = await checkouts.snapshot())),
        merge: await timed(async () => (start = (await checkouts.merge(from, change)).snapshot)),
        write: await timed(() => checkouts.write(String(round), { from, to: start })),
      }
      const landing = steps.capture + steps.snapshot + steps.merge + steps.write
      return { 'Later prepare': prepare, ...steps, Landing: landing, 'git status': status }
    })
    for (const key of Object.keys(rounds[0] ?? {}) as (keyof (typeof rounds)[number])[])
      figures[key] = ms(median(rounds.map((round) => round[key])))
    figures['Landing / git status'] = times(median(rounds.map((round) => round.Landing / round['git status'])))
  })
  return { ...figures, 'Longest stall': ms(stall) }
}

async function ignoredFiles(): Promise<Record<string, string>> {
  const { root, workspace, checkouts } = await repositoryOf(100)
  const data = Buffer.alloc(IGNORED_BYTES / IGNORED_FILES, 'x')
  for (let index = 0; index < IGNORED_FILES; index++)
    put(join(workspace, `node_modules/package${index % 1000}/lib${index % 3}/file${index}.js`), data)
  symlinkSync(join(workspace, 'src'), join(workspace, 'node_modules/linked'))
  const start = await checkouts.snapshot()
  const prepareAll = () => Promise.all(MEMBERS.map((member) => checkouts.prepare(member, { start })))
  const rounds = await repeat(3, async () => {
    await run(root, 'sync')
    const copy = await timed(() => run(root, 'cp', '-a', 'project/node_modules', 'copy'))
    await run(root, 'sync')
    const copyAs = (name: string) => run(root, 'cp', '-a', 'project/node_modules', `copy/${name}`)
    const copies = await timed(() => Promise.all(MEMBERS.map(({ name }) => copyAs(name))))
    await run(root, 'sync')
    let [first, later] = [0, 0]
    const stall = await longestStall(async () => {
      first = await timed(prepareAll)
      await checkouts.capture(ADA)
      later = await timed(() => checkouts.prepare(ADA, { start }))
      await checkouts.release('team')
    })
    await run(root, 'rm', '-r', 'copy')
    return { copy, copies, first, later, stall }
  })
  return {
    'One cp -a': ms(median(rounds.map(({ copy }) => copy))),
    'Four cp -a at once': ms(median(rounds.map(({ copies }) => copies))),
    'First prepare, four at once': ms(median(rounds.map(({ first }) => first))),
    'That / one cp -a': times(median(rounds.map(({ first, copy }) => first / copy))),
    'Later prepare': ms(median(rounds.map(({ later }) => later))),
    'Longest stall': ms(Math.max(...rounds.map(({ stall }) => stall))),
  }
}

export async function checkouts(): Promise<void> {
  table({
    '100 files': await landings(100),
    '10,000 files': await landings(10_000),
    '50,000 files': await landings(50_000),
  })
  console.log()
  table({ '30,000 ignored files, 655 MB': await ignoredFiles() })
}
